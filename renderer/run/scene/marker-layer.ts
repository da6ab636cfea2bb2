import type { IUniform } from 'three';
import { lerp, type Point, progress, TAU } from '../../../game/core/maths';
import { toSeconds } from '../../../game/core/time';
import { WARNING_TICKS } from '../../../game/run/base-wave';
import type { Battle } from '../../../game/run/battle-state';
import type { BulletField } from '../../../game/run/bullet-field';
import { OUTLINES } from '../../../game/run/bullet-shapes';
import { cursorAt, timingWindows } from '../../../game/run/timing';
import { floatDefines } from '../../stage/material';
import { COLOURS, type Rgb } from '../../stage/palette';
import { QuadBatch, type QuadStyle } from '../../stage/quad-batch';
import { ARENA_HALF_SIZE } from './arena-floor';
import markerShader from './shaders/marker.frag?raw';

const SHAPE = { SOUL: 0, WARNING: 1, RIPPLE: 2 } as const;
const WARNING_HALF_LENGTH = 0.7;
/** The soul's shell grows with its hit radius, so a smaller soul looks smaller. */
const SHELL_BASE = 0.2;
const SHELL_PER_HIT_RADIUS = 1.5;
/** Under the limit of three flashes a second. */
const RECOVERY_PULSES_PER_SECOND = 2.8;
/** The aiming diamond's radius with the cursor at the centre, and its growth per bar length. */
const AIM_RADIUS = 0.55;
const AIM_SPREAD = 11;

export function ripple(colour: Rgb, radius: number, stroke: number, alpha = 1): QuadStyle {
  return {
    shape: SHAPE.RIPPLE,
    colour,
    length: radius,
    width: radius,
    glow: 0.3,
    detail: stroke,
    alpha,
  };
}

/** The soul, and what guides it: warnings at the walls and the diamond that mirrors the cursor. */
export class MarkerLayer {
  readonly batch: QuadBatch;
  private readonly showsHitbox = { value: 0 };

  constructor(uPixel: IUniform<number>) {
    const uniforms = { uPixel, uHalf: ARENA_HALF_SIZE, uShowHitbox: this.showsHitbox };
    this.batch = new QuadBatch(markerShader, uniforms, floatDefines(SHAPE));
  }

  drawWarnings(bullets: BulletField, colour: Rgb): void {
    const { x, y, facingX, facingY, warning, shape } = bullets;
    for (let index = 0; index < bullets.count; index++) {
      if (bullets.isFlying(index)) continue;
      const charge = 1 - warning[index] / WARNING_TICKS;
      const ahead = OUTLINES[shape[index]].halfLength + WARNING_HALF_LENGTH;
      const style = {
        shape: SHAPE.WARNING,
        colour,
        length: WARNING_HALF_LENGTH,
        width: 0.2,
        glow: 0.25,
        detail: charge,
        alpha: lerp(0.45, 1, progress(charge, 0, 0.3)),
      };
      const [alongX, alongY] = [facingX[index], facingY[index]];
      this.batch.add(style, x[index] + alongX * ahead, y[index] + alongY * ahead, alongX, alongY);
    }
  }

  /** A gold diamond closes on the soul as the cursor nears the centre. */
  drawAim(battle: Battle, aimTick: number): void {
    const radiusAt = (error: number) => AIM_RADIUS + error * AIM_SPREAD;
    const { perfect, good } = timingWindows(battle);
    const fade = progress(aimTick, 0, 12);
    const error = Math.abs(cursorAt(battle, aimTick) - 0.5);
    this.batch.add(ripple(COLOURS.violet, radiusAt(good), 0.04, 0.7 * fade), 0, 0);
    this.batch.add(ripple(COLOURS.cyan, radiusAt(perfect), 0.05, 0.9 * fade), 0, 0);
    this.batch.add(ripple(COLOURS.gold, radiusAt(error), 0.07, fade), 0, 0);
  }

  drawSoul({ state, tuning }: Battle, at: Point, colour: Rgb, showsHitbox: boolean): void {
    const turn = toSeconds(state.soul.recoveryTicks) * RECOVERY_PULSES_PER_SECOND * TAU;
    const dip = (1 - Math.cos(turn)) / 2;
    const size = (SHELL_BASE + tuning.hitRadius * SHELL_PER_HIT_RADIUS) * (1 - 0.15 * dip);
    const style = { shape: SHAPE.SOUL, colour, length: size, width: size, glow: 0.45 };
    this.showsHitbox.value = Number(showsHitbox);
    this.batch.add({ ...style, detail: tuning.hitRadius, alpha: 1 - 0.6 * dip }, at.x, at.y);
  }
}
