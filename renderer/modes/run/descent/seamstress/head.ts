import { clamp, lerp } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { PINK_THREAD, type SeamstressBearing } from './looks';
import { MASK_EYE, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

const REST_Y = -314;
const FALLEN = { x: 26, y: -290, tilt: 0.5 };
/** Her mane is drawn in, so that her halo shows round it. */
const MANE_WIDTH = 0.7;
const BLINK = { everySeconds: 4.3, seconds: 0.14 };
/** She goes grey as her thread runs out. */
const LIFELESS = rgb('#8c80b4');
/** Speech or pain beyond this opens her mouth. */
const PARTED = 0.5;

export class Head {
  x = 0;
  y = REST_Y;
  private tilt = 0;

  update(bearing: SeamstressBearing): void {
    const { time, flinch, roar, peace, collapse, gazeX, look, vigour, bow } = bearing;
    const sway = Math.sin(time * 0.9) * (0.02 + look.frenzy * 0.015);
    const tilt =
      (look.tilt + sway - gazeX * 0.05) * vigour * (1 - roar) - flinch * 0.22 + peace * 0.16;
    const y = REST_Y + clamp(bearing.y * 0.6, -3, 3 + bow * 10) + peace * 6;
    this.x = lerp(bearing.x + gazeX * 4 * vigour, FALLEN.x, collapse);
    this.y = lerp(y, FALLEN.y, collapse);
    this.tilt = lerp(tilt, FALLEN.tilt, collapse);
  }

  /** It floats while she works, and sinks when she stops. */
  drawHair(sprites: Sprites, { time, look, roar, flinch, vigour }: SeamstressBearing): void {
    const lift = Math.max(roar, flinch) * 0.16 - (1 - vigour) * 0.2;
    sprites.paint();
    for (let side = -1; side <= 1; side += 2) {
      const stir = waver(time, 0.16 + look.frenzy * 0.2, side) * (0.035 + look.frenzy * 0.02);
      sprites.frame(side, this.x, this.y, this.tilt * 0.5);
      sprites.add(parts.wildMane, 0, -14, stir - lift, MANE_WIDTH, 0.98);
    }
  }

  draw(sprites: Sprites, bearing: SeamstressBearing): void {
    const { look, time, vigour, flinch, bow, roar, collapse } = bearing;
    const isBlinking = time % BLINK.everySeconds > BLINK.everySeconds - BLINK.seconds;
    const isShut = isBlinking || vigour < 0.6 || flinch > 0.3 || bow > 0.5;
    const x = bearing.gazeX * 5;
    const y = MASK_EYE.y + bearing.gazeY * 2;
    sprites.frame(1, this.x, this.y, this.tilt, 1 + roar * 0.04);
    sprites.paint(collapse > 0.7 ? LIFELESS : UNTINTED);
    sprites.add(look.face, 0, 0);
    sprites.add(this.mouthOf(bearing), 0, 0);
    if (isShut) sprites.add(parts.shutEyes, 0, 0);
    sprites.add(vigour < 0.6 ? parts.sorrow : parts.scowl, 0, 0);
    if (isShut) return;
    for (let side = -1; side <= 1; side += 2) {
      sprites.shine(PINK_THREAD, 0.5 + bearing.beat * 0.15);
      sprites.add(parts.glow, side * MASK_EYE.x, MASK_EYE.y, 0, 2.1, 1.2);
      sprites.add(parts.glow, side * MASK_EYE.x, MASK_EYE.y, side * -0.3, 4.4, 0.2);
      sprites.paint();
      sprites.add(parts.pupil, side * MASK_EYE.x + x, y);
    }
  }

  private mouthOf({ speech, roar, flinch, vigour }: SeamstressBearing) {
    if (Math.max(roar, flinch, speech) > PARTED) return parts.gape;
    return vigour < 0.6 ? parts.sewnLips : parts.grin;
  }
}
