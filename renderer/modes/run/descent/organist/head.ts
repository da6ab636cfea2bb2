import { clamp, lerp, progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from '../stage/air';
import { approach, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import type { OrganistBearing } from './looks';
import { ORGANIST_ATLAS } from './parts';

const { parts } = ORGANIST_ATLAS;

const REST_Y = -349;
const FALLEN = { x: 14, y: -320, tilt: 0.6 };
const SIZE = 1.03;
const JAW_SHUT = -22;
const JAW_TRAVEL = 25;
const EYE = { x: 37, y: 9 };
/** A hand nearer the centre than this makes him lean away. */
const ELBOW_ROOM = 230;

const WHITE_HEAT = rgb('#ffe0b0');
const GHOSTLIGHT = rgb('#5affd0');

export class Head {
  private x = 0;
  private y = REST_Y;
  private tilt = 0;
  private size = SIZE;
  private lean = 0;

  update(bearing: OrganistBearing, left: Arm, right: Arm, seconds: number): void {
    const { time, beat, flinch, roar, gloat, peace, collapse, gazeX, look, vigour } = bearing;
    const crowding = Math.max(0, ELBOW_ROOM - left.x) - Math.max(0, ELBOW_ROOM - right.x);
    this.lean = approach(this.lean, (crowding * 0.36 + gazeX * 8) * vigour, 8, seconds);
    const sway = Math.sin(time * Math.PI * 0.5 + 0.6) * (0.03 + look.frenzy * 0.02);
    const tilt = (look.tilt + sway) * vigour - flinch * 0.32 + gloat * 0.14 + peace * 0.12;
    const laugh = gloat > 0 ? Math.sin(time * 24) * gloat * 3 : 0;
    const y = REST_Y + clamp(bearing.y * 0.6, -2, 4 + bearing.bow * 10) + beat * 2 + laugh;
    this.x = bearing.x * 1.4 + this.lean;
    this.y = y;
    this.tilt = tilt;
    if (collapse > 0) this.fall(collapse);
    this.size = SIZE + roar * 0.05 + gloat * 0.05 - flinch * 0.07;
  }

  drawMane(sprites: Sprites, bearing: OrganistBearing): void {
    const { time, look, collapse, peace, beat } = bearing;
    const bristle = Math.max(bearing.roar, bearing.flinch, bearing.shout * 0.6);
    const size = (1 + bristle * 0.14 + beat * 0.02 - peace * 0.12) * (1 - collapse);
    sprites.paint(UNTINTED, 1 - collapse);
    const stir = waver(time, 0.35 + look.frenzy * 0.8, 0) * (0.025 + look.frenzy * 0.03);
    const { x, y, size: scale } = this;
    const tilt = this.tilt * 0.6;
    const width = size + stir * 0.6;
    const height = size - stir * 0.6;
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side, x, y, tilt, scale);
      sprites.addSlices(look.mane, 0, 0, stir, width, height);
    }
  }

  draw(sprites: Sprites, bearing: OrganistBearing): void {
    const { look, collapse, mouth, peace } = bearing;

    sprites.frame(1, this.x, this.y, this.tilt, this.size);

    const drop = JAW_SHUT + mouth * JAW_TRAVEL;
    const fire = Math.max(bearing.shout, bearing.roar);
    sprites.paint(UNTINTED, 1 - collapse);
    sprites.add(parts.gullet, 0, drop);
    sprites.paint();
    sprites.add(
      parts.jawbone,
      collapse * -50,
      drop + collapse * 100,
      collapse * -0.7,
      1,
      1 - collapse * 0.5,
    );
    sprites.add(collapse > 0.6 ? parts.calm : look.skull, 0, 0);
    sprites.paint(UNTINTED, progress(peace, 0, 0.8));
    sprites.add(parts.calm, 0, 0);
    sprites.shine(FIRELIGHT, fire * 0.5);
    sprites.add(parts.glow, 0, 98, 0, 2.4, 1.5);
    sprites.shine(WHITE_HEAT, fire);
    sprites.add(parts.glow, 0, 98, 0, 1.2, 0.6);
    this.drawEyes(sprites, bearing);
  }

  private fall(collapse: number): void {
    this.x = lerp(this.x, FALLEN.x, collapse);
    this.y = lerp(this.y, FALLEN.y, collapse);
    this.tilt = lerp(this.tilt, FALLEN.tilt, collapse);
  }

  private drawEyes(sprites: Sprites, bearing: OrganistBearing): void {
    const { look, vigour, peace } = bearing;
    const { frenzy } = look;
    const x = bearing.gazeX * 7 * vigour;
    const y = bearing.gazeY * 3 + EYE.y;
    const blaze = frenzy * 0.32 + Math.max(bearing.roar, bearing.gloat) * 0.5 + bearing.beat * 0.08;
    const size = (0.85 + blaze) * (1 - bearing.flinch * 0.5) * (1 - bearing.bow * 0.7);
    sprites.paint(UNTINTED, vigour);
    sprites.add(parts.eye, x - EYE.x, y, 0, size);
    sprites.add(parts.eye, x + EYE.x, y, 0, size);
    if (peace === 0) return;
    sprites.shine(GHOSTLIGHT, peace);
    sprites.add(parts.mote, x - EYE.x, y, 0, 2.8);
    sprites.add(parts.mote, x + EYE.x, y, 0, 2.8);
  }
}
