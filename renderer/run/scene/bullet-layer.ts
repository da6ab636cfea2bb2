import type { IUniform } from 'three';
import type { BulletField } from '../../../game/run/bullet-field';
import { BONE, BULLET_SHAPE, KNIFE, ORB, OUTLINES } from '../../../game/run/bullet-shapes';
import { floatDefines } from '../../stage/material';
import { type Rgb, rgb } from '../../stage/palette';
import { QuadBatch } from '../../stage/quad-batch';
import { ARENA_HALF_SIZE } from './arena-floor';
import bulletShader from './shaders/bullet.frag?raw';

const GLOW_UNITS = 0.18;
const HIGH_CONTRAST = rgb('#fff23d');

const DEFINES = floatDefines({
  ORB: BULLET_SHAPE.orb,
  BONE: BULLET_SHAPE.bone,
  KNIFE: BULLET_SHAPE.knife,
  ORB_RADIUS: ORB.radius,
  KNUCKLE_ALONG: BONE.knuckleAlong,
  KNUCKLE_ACROSS: BONE.knuckleAcross,
  KNUCKLE_RADIUS: BONE.knuckleRadius,
  SHAFT_HALF_WIDTH: BONE.shaftHalfWidth,
  KNIFE_HALF_LENGTH: KNIFE.halfLength,
  KNIFE_HALF_WIDTH: KNIFE.halfWidth,
  SHOULDER_ALONG: KNIFE.shoulderAlong,
});

/** Every flying bullet, in one draw call. */
export class BulletLayer {
  readonly batch: QuadBatch;
  private readonly contrast = { value: 0 };

  constructor(uPixel: IUniform<number>) {
    const uniforms = { uPixel, uHalf: ARENA_HALF_SIZE, uContrast: this.contrast };
    this.batch = new QuadBatch(bulletShader, uniforms, DEFINES);
  }

  draw(bullets: BulletField, blend: number, tint: Rgb, highContrast: boolean): void {
    const colour = highContrast ? HIGH_CONTRAST : tint;
    const styles = OUTLINES.map(({ halfLength, halfWidth }, shape) => ({
      shape,
      colour,
      length: halfLength,
      width: halfWidth,
      glow: GLOW_UNITS,
    }));
    const { x, y, facingX, facingY, stride, shape } = bullets;
    const ticksBehind = (1 - blend) * bullets.pace;
    this.contrast.value = Number(highContrast);
    this.batch.clear();
    for (let index = 0; index < bullets.count; index++) {
      if (!bullets.isFlying(index)) continue;
      const back = stride[index] * ticksBehind;
      const [alongX, alongY] = [facingX[index], facingY[index]];
      this.batch.add(
        styles[shape[index]],
        x[index] - alongX * back,
        y[index] - alongY * back,
        alongX,
        alongY,
      );
    }
  }
}
