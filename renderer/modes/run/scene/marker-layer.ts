import type { IUniform } from 'three';
import { clamp, lerp, magnitude, type Point, progress, TAU } from '../../../../game/core/maths';
import { SECONDS_PER_TICK, toSeconds } from '../../../../game/core/time';
import { ARENA } from '../../../../game/run/arena';
import type { BulletField } from '../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../game/run/bullet-shapes';
import type { Skin } from '../../../../game/run/content/wardrobe';
import { GUARD_RADIUS } from '../../../../game/run/rules/contact';
import { floorOf, LANE_SPACING, LANES } from '../../../../game/run/rules/soul';
import type { FightInfo, RenderState } from '../../../../game/run/simulation/render-state';
import { FlatQuads, type QuadStyle } from '../../../engine/graphics/flat-quads';
import { floatDefines } from '../../../engine/graphics/material';
import { COLOURS, type Rgb, rgb } from '../../../engine/graphics/palette';
import { ARENA_HALF_SIZE } from './arena-floor';
import { bulletColour, chargeOf } from './bullet-layer';
import markerShader from './shaders/marker.frag?raw';
import { SHIFT_LOOKS } from './shift-looks';

const SHAPE = { SOUL: 0, WARNING: 1, LANE: 2, RIPPLE: 3, RULE: 4, SHIELD: 5, PEN: 6 } as const;
const CUTS = { diamond: 0, star: 1, hexagon: 2, moon: 3 } as const;
const DEFINES = floatDefines({ ...SHAPE, STAR: CUTS.star, HEXAGON: CUTS.hexagon, MOON: CUTS.moon });

const LINE_GLOW_UNITS = 0.3;
const WARNING_HALF_LENGTH = 0.7;
/** A bar that is faster than this, in units a tick, has its whole way marked out. */
const FAST_STRIDE = 7 * SECONDS_PER_TICK;
const LANE_HALF_LENGTH = 13;
/** The soul's shell grows with its hit radius, so a smaller soul looks smaller. */
const SHELL_BASE = 0.2;
const SHELL_PER_HIT_RADIUS = 1.5;
/** Under the limit of three flashes a second. */
const RECOVERY_PULSES_PER_SECOND = 2.8;
/** The aiming diamond's radius with the cursor at the centre, and its growth per bar length. */
const AIM_RADIUS = 0.55;
const AIM_SPREAD = 11;

function stroked(shape: number, colour: Rgb, size: number, stroke: number, alpha = 1): QuadStyle {
  return {
    shape,
    colour,
    length: size,
    width: shape === SHAPE.RULE ? stroke : size,
    glow: LINE_GLOW_UNITS,
    detail: stroke,
    alpha,
  };
}

export function ripple(colour: Rgb, radius: number, stroke: number, alpha = 1): QuadStyle {
  return stroked(SHAPE.RIPPLE, colour, radius, stroke, alpha);
}

export interface SoulLook {
  readonly colour: Rgb;
  readonly cut: Skin['cut'];
  readonly hitRadius: number;
  readonly showsHitbox: boolean;
  readonly recoveryTicks: number;
}

export type Footing = Pick<RenderState, 'shift' | 'stepTick' | 'headingX' | 'headingY'> & {
  step: string;
};

export type Pen = Pick<RenderState, 'arenaX' | 'arenaY' | 'arenaHalfWidth' | 'arenaHalfHeight'>;

/** Whether something else shows that the bullet at a spot is about to come in. */
export type WallWarning = (x: number, y: number) => boolean;

/** The soul, and what guides it: warnings, a shift's furniture, and the diamond that mirrors the cursor. */
export class MarkerLayer {
  readonly batch: FlatQuads;
  private readonly soul = { uShowHitbox: { value: 0 }, uCut: { value: 0 } };

  constructor(uPixel: IUniform<number>) {
    this.batch = new FlatQuads(
      markerShader,
      { uPixel, uHalf: ARENA_HALF_SIZE, ...this.soul },
      DEFINES,
    );
  }

  drawWarnings(
    bullets: BulletField,
    tint: Rgb,
    highContrast: boolean,
    isWarnedOf?: WallWarning,
  ): void {
    for (let index = 0; index < bullets.count; index++) {
      const isOutside =
        (Math.abs(bullets.x[index]) > ARENA.halfWidth ||
          Math.abs(bullets.y[index]) > ARENA.halfHeight) &&
        (highContrast || !isWarnedOf?.(bullets.x[index], bullets.y[index]));
      const shape = bullets.shape[index];
      const mayHaveLane = shape === BULLET_SHAPE.bar || shape === BULLET_SHAPE.beam;
      if (isOutside || (mayHaveLane && !bullets.isFlying(index)))
        this.drawWarning(bullets, index, isOutside, bulletColour(shape, tint, highContrast));
    }
  }

  drawShift({ shift, step, stepTick, headingX, headingY }: Footing, soul: Point): void {
    if (!shift) return;
    const colour = rgb(SHIFT_LOOKS[shift].colour);
    const grown = step === 'cue' ? progress(stepTick, 0, 20) : 1;
    const rule = (halfLength: number, stroke: number, alpha: number) =>
      stroked(SHAPE.RULE, colour, halfLength * grown, stroke, alpha);
    if (shift === 'rails')
      for (const lane of LANES)
        this.batch.add(rule(ARENA.halfWidth, 0.03, 0.55), 0, lane * LANE_SPACING);
    if (shift === 'weight')
      this.batch.add(rule(ARENA.halfWidth, 0.14, 0.9), 0, floorOf(ARENA) - 0.2);
    if (shift === 'twin') this.batch.add(rule(ARENA.halfHeight, 0.02, 0.4), 0, 0, 0, 1);
    if (shift === 'guard') {
      this.batch.add(ripple(colour, GUARD_RADIUS * grown, 0.015, 0.35), soul.x, soul.y);
      this.batch.add(
        stroked(SHAPE.SHIELD, colour, GUARD_RADIUS * grown, 0.13),
        soul.x,
        soul.y,
        headingX,
        headingY,
      );
    }
  }

  drawPen({ arenaX, arenaY, arenaHalfWidth: length, arenaHalfHeight: width }: Pen): void {
    if (length >= ARENA.halfWidth && width >= ARENA.halfHeight) return;
    // Just far enough to hatch all the lost ground.
    const glow = Math.max(
      ARENA.halfWidth + Math.abs(arenaX) - length,
      ARENA.halfHeight + Math.abs(arenaY) - width,
      LINE_GLOW_UNITS,
    );
    this.batch.add(
      { shape: SHAPE.PEN, colour: COLOURS.violet, length, width, glow, detail: 0.06 },
      arenaX,
      arenaY,
    );
  }

  /** A gold diamond closes on the soul as the cursor nears the centre. */
  drawAim({ perfect, good }: FightInfo['windows'], cursor: number, fade: number): void {
    const radiusAt = (error: number) => AIM_RADIUS + error * AIM_SPREAD;
    this.batch.add(ripple(COLOURS.violet, radiusAt(good), 0.04, 0.7 * fade), 0, 0);
    this.batch.add(ripple(COLOURS.cyan, radiusAt(perfect), 0.05, 0.9 * fade), 0, 0);
    this.batch.add(ripple(COLOURS.gold, radiusAt(Math.abs(cursor - 0.5)), 0.07, fade), 0, 0);
  }

  /** The solver's soul, as an outline. Under Guard it has a shield too. */
  drawGhost(at: Point & { headingX: number; headingY: number }, isGuarding: boolean): void {
    if (!isGuarding) this.batch.add(ripple(COLOURS.white, 0.36, 0.04, 0.8), at.x, at.y);
    else
      this.batch.add(
        stroked(SHAPE.SHIELD, COLOURS.white, GUARD_RADIUS + 0.3, 0.05, 0.8),
        0,
        0,
        at.headingX,
        at.headingY,
      );
  }

  drawSoul(
    at: Point,
    { colour, cut, hitRadius, showsHitbox, recoveryTicks }: SoulLook,
    scale = 1,
  ): void {
    const dip = (1 - Math.cos(toSeconds(recoveryTicks) * RECOVERY_PULSES_PER_SECOND * TAU)) / 2;
    const size = (SHELL_BASE + hitRadius * SHELL_PER_HIT_RADIUS) * (1 - 0.15 * dip) * scale;
    const style = {
      shape: SHAPE.SOUL,
      colour,
      length: size,
      width: size,
      glow: 0.45,
      detail: hitRadius,
    };
    this.soul.uShowHitbox.value = Number(showsHitbox);
    this.soul.uCut.value = CUTS[cut];
    this.batch.add(style, at.x, at.y, 1, 0, 1, 1 - 0.6 * dip);
  }

  private drawWarning(bullets: BulletField, index: number, isOutside: boolean, colour: Rgb): void {
    const x = bullets.x[index];
    const y = bullets.y[index];
    const vx = bullets.vx[index];
    const vy = bullets.vy[index];
    const stride = magnitude(vx, vy);
    const wayX = stride > 0 ? vx / stride : bullets.facingX[index];
    const wayY = stride > 0 ? vy / stride : bullets.facingY[index];
    const detail = chargeOf(bullets, index);
    const alpha = lerp(0.45, 1, progress(detail, 0, 0.3));

    const shape = bullets.shape[index];
    const isFastBar = shape === BULLET_SHAPE.bar && stride > FAST_STRIDE;
    if (!bullets.isFlying(index) && (isFastBar || shape === BULLET_SHAPE.beam)) {
      const broadside = Math.abs(wayX * bullets.facingY[index] - wayY * bullets.facingX[index]);
      const width = bullets.radius[index] + bullets.spine[index] * broadside;
      // A beam that stays put threatens no more than its own length.
      const reach = stride > 0 ? Infinity : bullets.spine[index] + bullets.radius[index];
      const length = Math.min(reach, LANE_HALF_LENGTH);
      this.batch.add(
        { shape: SHAPE.LANE, colour, length, width, glow: 0.05, detail, alpha },
        x,
        y,
        wayX,
        wayY,
      );
      return;
    }
    const wallX = clamp(x, -ARENA.halfWidth, ARENA.halfWidth);
    const wallY = clamp(y, -ARENA.halfHeight, ARENA.halfHeight);
    const isComing = (wallX - x) * vx > 0 || (wallY - y) * vy > 0;
    if (!isOutside || !isComing) return;
    const style = {
      shape: SHAPE.WARNING,
      colour,
      length: WARNING_HALF_LENGTH,
      width: 0.2,
      glow: 0.25,
      detail,
      alpha,
    };
    this.batch.add(
      style,
      wallX + wayX * WARNING_HALF_LENGTH,
      wallY + wayY * WARNING_HALF_LENGTH,
      wayX,
      wayY,
    );
  }
}
