import { magnitude, type Point, TAU } from '../../../../game/core/maths';
import type { Trail } from '../../../../game/run/content/wardrobe';
import type { Sparks } from '../../../engine/effects/flat-sparks';
import { type Rgb, rgb } from '../../../engine/graphics/palette';
import { outline, SPARK_SHAPE, streak } from '../../../engine/graphics/spark-shapes';

const GAP_UNITS = 0.22;
const MARKS = {
  chips: (colour: Rgb) => streak(colour, 0.13),
  rings: (colour: Rgb) => outline(colour, 0.12, 0.02, SPARK_SHAPE.DISC),
  streaks: (colour: Rgb) => streak(colour, 0.34, 0.09),
};

/** Leaves marks where the soul has been. */
export class SoulTrail {
  private last: Point | null = null;
  private count = 0;

  constructor(
    private readonly trail: Trail,
    private readonly soulColour: Rgb,
    /** For a soul that has a wake of its own. */
    private readonly marksOnlyDashes = false,
  ) {}

  follow(sparks: Sparks, soul: Point, isDashing: boolean): void {
    const from = this.last ?? soul;
    const distance = magnitude(soul.x - from.x, soul.y - from.y);
    if (distance >= GAP_UNITS || !this.last) this.last = { x: soul.x, y: soul.y };
    if (distance < GAP_UNITS || (this.marksOnlyDashes && !isDashing)) return;

    const { mark, seconds, colours, drift = 0 } = this.trail;
    const colour = colours ? rgb(colours[this.count++ % colours.length]) : this.soulColour;
    const heading = drift > 0 ? Math.random() * TAU : Math.atan2(soul.y - from.y, soul.x - from.x);
    const style = isDashing
      ? outline(this.soulColour, 0.34, 0.04)
      : { ...MARKS[mark](colour), alpha: 0.55 };
    sparks.add({
      x: from.x,
      y: from.y,
      style,
      seconds,
      heading,
      travel: drift,
      growth: mark === 'rings' ? 2.4 : 0.3,
    });
  }
}
