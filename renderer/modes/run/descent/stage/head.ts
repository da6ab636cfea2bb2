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
const TUFTS = 6;
const CURLS = 4;
const JAW_SHUT = -22;
const JAW_TRAVEL = 27;
const EYE = { x: 37, y: 6 };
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
    const laugh = Math.sin(time * 24) * gloat * 3;
    const y =
      REST_Y + bearing.y * 1.15 + beat * (3 + look.frenzy * 4) + laugh - peace * 8 - shout * 12;
    this.x = lerp(bearing.x * 1.4 + this.lean, FALLEN.x, collapse);
    this.y = lerp(y, FALLEN.y, collapse);
    this.tilt = lerp(tilt, FALLEN.tilt, collapse);
    this.size = SIZE + shout * 0.07 + roar * 0.06 + gloat * 0.06 - flinch * 0.07;
  }

  drawMane(sprites: Sprites, bearing: Bearing): void {
    const { time, look, collapse, peace, beat } = bearing;
    const bristle = Math.max(bearing.roar, bearing.flinch, bearing.shout * 0.6);
    const size = look.maneSize * (1 + bristle * 0.25 - peace * 0.3) * (1 - collapse);
    const hertz = 0.35 + look.frenzy ** 3 * 1.1;

    sprites.paint(UNTINTED, 1 - collapse);
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side, this.x, this.y, this.tilt * 0.6, this.size);
      for (let tuft = 0; tuft < TUFTS; tuft++) {
        const seed = tuft + side * 7;
        const root = 0.42 - tuft * 0.33;
        const stir = waver(time, hertz, seed) * (0.04 + look.frenzy * 0.07) + beat * 0.03;
        const angle = root - look.frenzy * 0.14 * Math.cos(root) + stir + peace * 0.3;
        const length =
          size *
          (0.85 + scatter(seed) * 0.25 + waver(time, hertz * 1.6, seed) * look.frenzy * 0.08);
        const width = size * (1 + stir * 2);
        sprites.add(look.tuft, Math.cos(root) * 46, Math.sin(root) * 46 - 20, angle, length, width);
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
    for (let side = -1; side <= 1; side += 2) this.drawEye(sprites, bearing, side);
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

  private drawEye(sprites: Sprites, bearing: Bearing, side: number): void {
    const { time, look, gazeX, gazeY, flinch, beat, vigour } = bearing;
    const x = EYE.x * side + gazeX * 9 * vigour;
    const y = EYE.y + gazeY * 4 + 2;
    const blaze = look.frenzy * 0.35 + Math.max(bearing.roar, bearing.gloat) * 0.5 + beat * 0.08;
    const size = (0.85 + blaze) * (1 - flinch * 0.5) * (1 - bearing.bow * 0.7);
    sprites.shine(UNTINTED, look.frenzy * vigour * 0.9);
    const flicker = waver(time, 2.2, side);
    sprites.add(
      parts.flame,
      x + side * 4,
      y + 4,
      side * (0.6 + flicker * 0.1),
      0.85,
      1.15 + flicker * 0.2,
    );
    sprites.paint(UNTINTED, vigour);
    sprites.add(parts.eye, x, y, 0, size);
    sprites.shine(GHOSTLIGHT, bearing.peace);
    sprites.add(parts.mote, x, y, 0, 2.8);
  }
}
