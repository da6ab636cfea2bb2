import { lerp, progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT, GHOSTLIGHT } from './air';
import type { Arm } from './arm';
import type { Bearing } from './bearing';
import { approach, scatter, waver } from './motion';
import { ORGANIST_ATLAS } from './parts';
import { type Sprites, UNTINTED } from './sprites';

const { parts } = ORGANIST_ATLAS;

const REST_Y = -362;
const FALLEN = { x: 14, y: -318, tilt: 0.6 };
const SIZE = 0.97;
const TUFTS = { rich: 6, plain: 4 };
/** His mane's roots run so far round each side of his skull, in radians. */
const MANE_ARC = 1.65;
const CURLS = 4;
const JAW_SHUT = -22;
const JAW_TRAVEL = 27;
const EYE = { x: 37, y: 8, flameX: 41 };
/** A hand nearer the centre than this makes him lean away. */
const ELBOW_ROOM = 215;

const WHITE_HEAT = rgb('#ffe0b0');

export class Head {
  private x = 0;
  private y = REST_Y;
  private tilt = 0;
  private size = SIZE;
  private lean = 0;

  update(bearing: Bearing, left: Arm, right: Arm, seconds: number): void {
    const { time, beat, flinch, roar, gloat, peace, collapse, shout, gazeX, look, vigour } =
      bearing;
    const crowding = Math.max(0, ELBOW_ROOM - left.x) - Math.max(0, ELBOW_ROOM - right.x);
    this.lean = approach(this.lean, (crowding * 0.5 + gazeX * 12) * vigour, 8, seconds);
    const sway = Math.sin(time * Math.PI * 0.5 + 0.6) * (0.07 + look.frenzy * 0.05) * vigour;
    const tilt = sway + this.lean * 0.004 - flinch * 0.32 + gloat * 0.14 + peace * 0.12;
    const laugh = gloat > 0 ? Math.sin(time * 24) * gloat * 3 : 0;
    const y =
      REST_Y + bearing.y * 1.15 + beat * (3 + look.frenzy * 4) + laugh - peace * 8 - shout * 12;
    this.x = bearing.x * 1.4 + this.lean;
    this.y = y;
    this.tilt = tilt;
    if (collapse > 0) this.fall(collapse);
    this.size = SIZE + shout * 0.07 + roar * 0.06 + gloat * 0.06 - flinch * 0.07;
  }

  drawMane(sprites: Sprites, bearing: Bearing): void {
    const { time, look, collapse, peace, beat } = bearing;
    const bristle = Math.max(bearing.roar, bearing.flinch, bearing.shout * 0.6);
    const size = look.maneSize * (1 + bristle * 0.25 - peace * 0.3) * (1 - collapse);
    const hertz = 0.35 + look.frenzy ** 3 * 1.1;
    const tufts = sprites.isRich ? TUFTS.rich : TUFTS.plain;

    sprites.paint(UNTINTED, 1 - collapse);
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side, this.x, this.y, this.tilt * 0.6, this.size);
      for (let tuft = 0; tuft < tufts; tuft++) {
        const seed = tuft + side * 7;
        const root = 0.42 - (tuft * MANE_ARC) / (tufts - 1);
        const stir = waver(time, hertz, seed) * (0.04 + look.frenzy * 0.07) + beat * 0.03;
        const angle = root - look.frenzy * 0.14 * Math.cos(root) + stir + peace * 0.3;
        const length =
          size *
          (0.85 + scatter(seed) * 0.25 + waver(time, hertz * 1.6, seed) * look.frenzy * 0.08);
        const width = size * (1 + stir * 2);
        sprites.addSlices(
          look.tuft,
          Math.cos(root) * 46,
          Math.sin(root) * 46 - 20,
          angle,
          length,
          width,
        );
      }
    }
  }

  draw(sprites: Sprites, bearing: Bearing): void {
    const { look, collapse, mouth, peace } = bearing;

    sprites.frame(1, this.x, this.y, this.tilt, this.size);

    const drop = JAW_SHUT + mouth * JAW_TRAVEL;
    const fire = Math.max(bearing.shout, bearing.roar);
    sprites.paint(UNTINTED, 1 - collapse);
    sprites.add(parts.gullet, 0, drop);
    sprites.paint(look.fingertips);
    sprites.add(
      parts.jawbone,
      collapse * -50,
      drop + collapse * 100,
      collapse * -0.7,
      1,
      1 - collapse * 0.5,
    );
    sprites.shine(FIRELIGHT, Math.min(1, mouth * 1.5) * bearing.vigour);
    sprites.add(parts.glow, 0, 108 + drop / 2, 0, 2.2, 1.2);
    sprites.paint();
    sprites.add(collapse > 0.6 ? parts.calm : look.skull, 0, 0);
    sprites.paint(UNTINTED, progress(peace, 0, 0.8));
    sprites.add(parts.calm, 0, 0);
    sprites.shine(FIRELIGHT, fire * 0.8);
    sprites.add(parts.glow, 0, 108, 0, 3.4, 2.4);
    sprites.shine(WHITE_HEAT, fire);
    sprites.add(parts.glow, 0, 108, 0, 1.3, 0.9);
    this.drawEyes(sprites, bearing);
  }

  drawWig(sprites: Sprites, { beat, time, flinch, collapse }: Bearing): void {
    sprites.paint(UNTINTED, 1 - collapse);
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side, this.x, this.y, this.tilt * 0.8, this.size);
      for (let curl = CURLS - 1; curl >= 0; curl--) {
        const bounce = beat * 0.02 * curl + waver(time, 0.5, curl + side) * 0.02 - flinch * 0.4;
        const x = 50 + Math.sin(curl * 1.1) * 12;
        sprites.add(parts.curl, x, curl * 29 - 48, curl * 0.16 - 0.26 + bounce);
      }
    }
  }

  private fall(collapse: number): void {
    this.x = lerp(this.x, FALLEN.x, collapse);
    this.y = lerp(this.y, FALLEN.y, collapse);
    this.tilt = lerp(this.tilt, FALLEN.tilt, collapse);
  }

  private drawEyes(sprites: Sprites, bearing: Bearing): void {
    const { time, look, vigour, peace } = bearing;
    const { frenzy } = look;
    const x = bearing.gazeX * 9 * vigour;
    const y = bearing.gazeY * 4 + EYE.y;
    const blaze = frenzy * 0.35 + Math.max(bearing.roar, bearing.gloat) * 0.5 + bearing.beat * 0.08;
    const size = (0.85 + blaze) * (1 - bearing.flinch * 0.5) * (1 - bearing.bow * 0.7);
    if (frenzy > 0) {
      const flicker = waver(time, 2.2, 1) * 0.1;
      const rootY = y + 4;
      sprites.shine(UNTINTED, frenzy * vigour * 0.9);
      sprites.add(parts.flame, x - EYE.flameX, rootY, flicker - 0.6, 0.85, 1.15 - flicker * 2);
      sprites.add(parts.flame, x + EYE.flameX, rootY, flicker + 0.6, 0.85, 1.15 + flicker * 2);
    }
    sprites.paint(UNTINTED, vigour);
    sprites.add(parts.eye, x - EYE.x, y, 0, size);
    sprites.add(parts.eye, x + EYE.x, y, 0, size);
    if (peace === 0) return;
    sprites.shine(GHOSTLIGHT, peace);
    sprites.add(parts.mote, x - EYE.x, y, 0, 2.8);
    sprites.add(parts.mote, x + EYE.x, y, 0, 2.8);
  }
}
