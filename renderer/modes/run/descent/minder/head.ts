import { clamp, lerp, progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import type { Part } from '../stage/atlas';
import { approach, scatter, waver } from '../stage/motion';
import type { Sprites } from '../stage/sprites';
import type { MinderBearing } from './looks';
import { EYE, MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

export const LIME = rgb('#c6f03c');
const CANDLELIGHT = rgb('#ffc880');

const REST_Y = -319;
const SIZE = 1.03;
const FALLEN = { x: -26, y: -296, tilt: -0.95 };
const JAW = { y: 80, travel: 11 };
const CURL_XS = [138, 110];
/** Each is x, y, size, and its turn for one of the key's. They show only where she is broken. */
const COGS = [
  [56, -48, 0.72, 1],
  [70, 50, 0.66, -1.2],
  [42, 58, 0.42, 2.2],
  [-32, -54, 0.6, -1.5],
  [-76, 56, 0.4, 1.8],
] as const;
const BLINK = { everySeconds: 4.3, seconds: 0.22 };
const SHARDS = 9;

export class Head {
  private x = 0;
  private y = REST_Y;
  private tilt = 0;
  private size = 1;
  /** 1 while she faces the arena, and −1 once her head has gone right round. */
  private facing = 1;

  update(bearing: MinderBearing, isTurnedAway: boolean, seconds: number): void {
    const { time, beat, flinch, roar, gloat, peace, collapse, gazeX, look, vigour, bow } = bearing;
    // Clockwork does not sway: it ticks from one side to the other.
    const tick = clamp(Math.sin(time * Math.PI * 0.625) * 6, -1, 1) * (0.035 + look.frenzy * 0.03);
    const cocked = (look.tilt + tick) * vigour * (1 - bearing.shout * 0.8);
    const tilt = cocked - flinch * 0.4 + gloat * 0.25 + peace * 0.16 + bow * 0.3;
    this.tilt = lerp(tilt, FALLEN.tilt, collapse);
    this.x = lerp(bearing.x * 1.3 + gazeX * 9 * vigour, FALLEN.x, collapse);
    this.y = lerp(REST_Y + clamp(bearing.y * 0.6, -6, 12) + beat * 2, FALLEN.y, collapse);
    this.size = SIZE + Math.max(roar, gloat, bearing.shout) * 0.05 - flinch * 0.06;
    this.facing = approach(this.facing, isTurnedAway ? -1 : 1, isTurnedAway ? 9 : 20, seconds);
  }

  drawBonnet(sprites: Sprites, bearing: MinderBearing): void {
    sprites.frame(1, this.x, this.y, this.tilt, this.size);
    sprites.paint(bearing.look.light);
    sprites.add(parts.bonnetLace, 0, 0);
    sprites.add(parts.bonnet, 0, 0);
    this.drawCurls(sprites, bearing);
  }

  /** `wound` is how far her key has turned, in radians. */
  draw(sprites: Sprites, bearing: MinderBearing, wound: number): void {
    const { look, peace, collapse, mouth } = bearing;
    sprites.frame(1, this.x, this.y, this.tilt, this.size);
    sprites.paint(look.light);
    if (this.facing < 0) this.put(sprites, parts.nape, 0, 0);
    else {
      this.put(sprites, parts.works, 0, 0);
      for (let index = 0; index < COGS.length && this.facing > 0.9; index++) {
        const cog = COGS[index];
        sprites.add(parts.cog, cog[0], cog[1], cog[3] * wound, cog[2]);
      }
      for (let side = -1; side <= 1; side += 2) this.drawEye(sprites, bearing, side);
      const gape = Math.max(mouth * 1.3 - 0.3, collapse, 0);
      this.put(sprites, peace > 0.9 ? parts.unlitJaw : parts.jaw, 0, JAW.y + gape * JAW.travel);
      this.put(sprites, peace > 0.9 ? parts.mended : look.face, 0, 0);
    }
    sprites.add(parts.fringe, 0, 0);
    if (this.facing > 0) this.drawGlare(sprites, bearing);
    this.drawShards(sprites, bearing);
  }

  /** It narrows as her head goes round. */
  private put(sprites: Sprites, part: Part, x: number, y: number, width = 1, height = width) {
    const narrowing = Math.abs(this.facing);
    sprites.add(part, x * narrowing, y, 0, width * narrowing, height);
  }

  private drawCurls(sprites: Sprites, { look, time, beat, flinch, peace }: MinderBearing): void {
    for (let curl = 0; curl < CURL_XS.length * 2; curl++) {
      const side = curl % 2 ? 1 : -1;
      const swing = waver(time, 0.6, curl) * (0.05 + look.frenzy * 0.08) - side * flinch * 0.5;
      const part = peace > 0.9 ? parts.ringlet : look.curls[curl >> 1];
      sprites.add(
        part,
        side * CURL_XS[curl >> 1],
        -12,
        swing - this.tilt,
        side,
        0.84 + beat * 0.07,
      );
    }
  }

  private drawEye(sprites: Sprites, bearing: MinderBearing, side: number): void {
    const { look, time, vigour, peace, collapse, flinch, bow, shout, roar } = bearing;
    const x = side * EYE.x;
    const stare = Math.max(shout, roar);
    this.put(sprites, parts.eyeball, x, EYE.y);
    sprites.paint(undefined, 1 - collapse * 0.75);
    const gazeY = EYE.y + 4 + bearing.gazeY * 4 + side * flinch * 9;
    this.put(sprites, parts.iris, x + bearing.gazeX * 7 * vigour, gazeY, 0.92 - stare * 0.16);
    sprites.paint(look.light);
    const blink = Number(time % BLINK.everySeconds > BLINK.everySeconds - BLINK.seconds);
    const stuck = side < 0 ? Math.max(look.droop * (1 - stare), collapse) : 0;
    const shut = Math.max(stuck, blink, bow, peace);
    // Her right lid went with the china round it.
    const hasLid = side < 0 || peace > 0.9;
    if (hasLid && shut > 0.05) this.put(sprites, parts.lid, x, EYE.y - 30, 1, shut);
  }

  private drawGlare(sprites: Sprites, bearing: MinderBearing): void {
    const { look, vigour, shout, roar, gloat, peace, bow } = bearing;
    const blaze = Math.max(shout, roar, gloat);
    sprites.shine(LIME, (0.26 + look.frenzy * 0.1 + blaze * 0.5) * vigour * (1 - bow));
    for (let side = -1; side <= 1; side += 2) {
      this.put(sprites, parts.glow, side * EYE.x, EYE.y + 6, 1.7);
      this.put(sprites, parts.glow, side * EYE.x, EYE.y + 6, 1 + blaze * 4, 0.2);
    }
    sprites.shine(LIME, 0.2 * vigour + shout * 0.6);
    this.put(sprites, parts.glow, 0, JAW.y + 14, 1.5, 0.8);
    sprites.shine(CANDLELIGHT, peace * 0.2);
    this.put(sprites, parts.glow, 0, 30, 6);
  }

  /** Chips fly from a blow, and lie along the arena's lid once she has fallen. */
  private drawShards(sprites: Sprites, { look, flinch, collapse }: MinderBearing): void {
    const flown = collapse > 0 ? collapse : 1 - flinch;
    sprites.frame(1, 0, REST_Y);
    sprites.paint(look.light, collapse > 0 ? 1 : progress(flinch, 0.1, 0.35));
    for (let shard = 0; shard < SHARDS; shard++) {
      const x = (shard / (SHARDS - 1) - 0.5) * 520 * flown;
      const y =
        flown * (flown * 260 - 196) +
        scatter(shard) * 12 -
        (1 - collapse) * scatter(shard + 4) * 70;
      const part = collapse > 0 && shard % 2 ? parts.cog : parts.shard;
      sprites.add(part, x, y, flown * (shard + 3), 0.5 + scatter(shard + 9) * 0.4);
    }
  }
}
