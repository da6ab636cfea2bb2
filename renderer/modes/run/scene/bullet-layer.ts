import type { IUniform, Vector4 } from 'three';
import { clamp } from '../../../../game/core/maths';
import { ARENA } from '../../../../game/run/arena';
import type { BulletField } from '../../../../game/run/bullet-field';
import { BONE, BULLET_SHAPE, isMissile, KNIFE } from '../../../../game/run/bullet-shapes';
import { FlatQuads, QUAD, stencilOf } from '../../../engine/graphics/flat-quads';
import { floatDefines } from '../../../engine/graphics/material';
import { COLOURS, type Rgb, rgb } from '../../../engine/graphics/palette';
import { ARENA_HALF_SIZE } from './arena-floor';
import bulletShader from './shaders/bullet.frag?raw';
import { isBubble, SOAP_SHAPE } from './soap';

const GLOW_UNITS = 0.18;
const BEAM_GLOW_UNITS = 0.55;
const HIGH_CONTRAST = rgb('#fff23d');
/** These keep one colour for every enemy, because each asks something different of the player. */
const OWN_COLOURS: Partial<Record<number, Rgb>> = {
  [BULLET_SHAPE.beam]: COLOURS.violet,
  [BULLET_SHAPE.halt]: COLOURS.mint,
  [BULLET_SHAPE.rush]: COLOURS.gold,
};

const DEFINES = floatDefines({
  ...Object.fromEntries(
    Object.entries(BULLET_SHAPE).map(([name, shape]) => [name.toUpperCase(), shape]),
  ),
  SOAP: SOAP_SHAPE,
  KNUCKLE_ALONG: BONE.knuckleAlong,
  KNUCKLE_ACROSS: BONE.knuckleAcross,
  KNUCKLE_RADIUS: BONE.knuckleRadius,
  SHAFT_HALF_WIDTH: BONE.shaftHalfWidth,
  KNIFE_HALF_LENGTH: KNIFE.halfLength,
  KNIFE_HALF_WIDTH: KNIFE.halfWidth,
  SHOULDER_ALONG: KNIFE.shoulderAlong,
});

/** Bullets that burn. A beam runs from `edge` through `heat` to white. */
export type Embers = Readonly<Record<'body' | 'core' | 'edge' | 'heat', Rgb>>;

interface Burning {
  readonly embers: Embers;
  /** They are dim beyond it. The shader says what it holds. */
  readonly lamp: IUniform<Vector4>;
}

function emberDefines({ body, core, edge, heat }: Embers): Record<string, string> {
  const vec3 = (colour: Rgb) => `vec3(${colour.map((each) => each.toFixed(4))})`;
  return { EMBERS: '', EMBER: vec3(body), CORE: vec3(core), EDGE: vec3(edge), HEAT: vec3(heat) };
}

export function bulletColour(shape: number, tint: Rgb, highContrast: boolean): Rgb {
  if (highContrast && shape < BULLET_SHAPE.halt) return HIGH_CONTRAST;
  return OWN_COLOURS[shape] ?? tint;
}

/** From just above 0 as a bullet is announced, to 1 as it flies. */
export function chargeOf({ warning, warned }: BulletField, index: number): number {
  return warning[index] > 0 ? Math.max(0.01, 1 - warning[index] / warned[index]) : 1;
}

/** Every bullet, and the outline of each that is about to appear, in one draw call. */
export class BulletLayer {
  readonly batch: FlatQuads;
  private readonly contrast = { value: 0 };
  private readonly stencil = stencilOf({
    shape: 0,
    colour: HIGH_CONTRAST,
    length: 0,
    width: 0,
    glow: 0,
  });

  /** Orbs of this one size have a colour of their own. */
  accent = { radius: Number.NaN, colour: HIGH_CONTRAST };

  /** It draws either a hazard's bullets or all the rest. */
  isOfHazard = false;

  /** Bubble Bath is being dodged. */
  hasSoap = false;

  constructor(uPixel: IUniform<number>, burning?: Burning) {
    this.batch = new FlatQuads(
      bulletShader,
      {
        uPixel,
        uHalf: ARENA_HALF_SIZE,
        uContrast: this.contrast,
        ...(burning && { uLamp: burning.lamp }),
      },
      burning ? { ...DEFINES, ...emberDefines(burning.embers) } : DEFINES,
    );
  }

  draw(bullets: BulletField, blend: number, tint: Rgb, highContrast: boolean): void {
    const { stencil } = this;
    const { radius: accentRadius, colour: accent } = this.accent;
    const ticksBehind = (1 - blend) * bullets.pace;
    const hasSoap = this.hasSoap && !highContrast;
    this.contrast.value = Number(highContrast);
    this.batch.clear();
    for (let index = 0; index < bullets.count; index++) {
      if (bullets.isHazard[index] !== Number(this.isOfHazard)) continue;
      // As a whole number, it can be passed on without making garbage.
      const shape = bullets.shape[index] | 0;
      const isFlying = bullets.isFlying(index);
      if (!isFlying && shape === BULLET_SHAPE.beam) continue;
      let x = bullets.x[index] - (isFlying ? bullets.vx[index] * ticksBehind : 0);
      let y = bullets.y[index] - (isFlying ? bullets.vy[index] * ticksBehind : 0);
      if (!isFlying && !isMissile(shape)) {
        // A bar that waits behind a wall shows its outline on the wall.
        x = clamp(x, -ARENA.halfWidth, ARENA.halfWidth);
        y = clamp(y, -ARENA.halfHeight, ARENA.halfHeight);
      }
      const colour = bulletColour(
        shape,
        bullets.radius[index] === accentRadius ? accent : tint,
        highContrast,
      );
      for (let channel = 0; channel < 3; channel++)
        stencil[QUAD.COLOUR + channel] = colour[channel];
      stencil[QUAD.X] = x;
      stencil[QUAD.Y] = y;
      // A bubble's highlight stays put, whichever way it wobbles.
      const isSoap = hasSoap && isBubble(bullets, index);
      stencil[QUAD.FACING_X] = isSoap ? 1 : bullets.facingX[index];
      stencil[QUAD.FACING_Y] = isSoap ? 0 : bullets.facingY[index];
      stencil[QUAD.LENGTH] = bullets.spine[index] + bullets.radius[index];
      stencil[QUAD.WIDTH] = bullets.radius[index];
      stencil[QUAD.GLOW] = shape === BULLET_SHAPE.beam ? BEAM_GLOW_UNITS : GLOW_UNITS;
      stencil[QUAD.DETAIL] = isFlying ? 0 : chargeOf(bullets, index);
      stencil[QUAD.SHAPE] = isSoap ? SOAP_SHAPE : shape;
      this.batch.stamp(stencil);
    }
  }
}
