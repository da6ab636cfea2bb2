import { lerp, type Point, TAU } from '../../../game/core/maths';
import {
  type FlatQuads,
  QUAD,
  type QuadStyle,
  type Stencil,
  stencilOf,
} from '../graphics/flat-quads';
import type { Rgb } from '../graphics/palette';
import { streak } from '../graphics/spark-shapes';
import { type Particle, Particles } from './particles';

export interface Spark extends Point {
  readonly style: QuadStyle;
  readonly seconds: number;
  readonly heading?: number;
  /** How far it travels along its heading, slowing as it goes. */
  readonly travel?: number;
  /** Its size at the end, relative to the start. */
  readonly growth?: number;
  readonly delay?: number;
}

export interface Spray {
  readonly colour: Rgb;
  readonly count: number;
  readonly reach: number;
  readonly size?: number;
  readonly seconds?: number;
}

/** All of these have one shape, which keeps the loop over them free of garbage. */
interface FlyingSpark extends Particle {
  readonly stencil: Stencil;
  readonly length: number;
  readonly width: number;
  readonly alpha: number;
  readonly growth: number;
}

/** In a spark's whole life, its speed falls by this power of e. */
const SLOWING = 3.4;

/** The particles of the flat scene. */
export class Sparks {
  private readonly particles = new Particles<FlyingSpark>();

  add(spark: Spark): void {
    const { x, y, style, seconds, heading = 0, travel = 0, growth = 1, delay = 0 } = spark;
    const { length, width, alpha = 1 } = style;
    const drag = SLOWING / seconds;
    const speed = (travel * drag) / (1 - Math.exp(-SLOWING));
    const velocity = [Math.cos(heading) * speed, Math.sin(heading) * speed, 0] as const;
    const stencil = stencilOf(style);
    stencil[QUAD.FACING_X] = Math.cos(heading);
    stencil[QUAD.FACING_Y] = Math.sin(heading);
    const at = [x, y, 0] as const;
    this.particles.add({
      at,
      velocity,
      drag,
      seconds,
      delay,
      stencil,
      length,
      width,
      alpha,
      growth,
    });
  }

  spray({ x, y }: Point, { colour, count, reach, size = 0.2, seconds = 0.45 }: Spray): void {
    for (let index = 0; index < count; index++) {
      const style = streak(colour, size * lerp(0.5, 1.3, Math.random()), size * 0.2);
      const heading = ((index + Math.random()) / count) * TAU;
      const travel = reach * lerp(0.45, 1, Math.random());
      this.add({
        x,
        y,
        style,
        heading,
        travel,
        growth: 0.3,
        seconds: seconds * lerp(0.7, 1.2, Math.random()),
      });
    }
  }

  draw(batch: FlatQuads, seconds: number): void {
    this.particles.draw(seconds, ({ stencil, length, width, alpha, growth }, { life, at }) => {
      const scale = lerp(1, growth, 1 - (1 - life) ** 3);
      stencil[QUAD.X] = at[0];
      stencil[QUAD.Y] = at[1];
      stencil[QUAD.LENGTH] = length * scale;
      stencil[QUAD.WIDTH] = width * scale;
      stencil[QUAD.ALPHA] = alpha * Math.min(1, (1 - life) * 2);
      batch.stamp(stencil);
    });
  }
}
