import { lerp, type Point, TAU } from '../../../game/core/maths';
import type { FlatQuads, QuadStyle } from '../graphics/flat-quads';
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

/** In a spark's whole life, its speed falls by this power of e. */
const SLOWING = 3.4;

/** The particles of the flat scene. */
export class Sparks {
  private readonly particles = new Particles<Spark & Particle>();

  add(spark: Spark): void {
    const { x, y, seconds, heading = 0, travel = 0 } = spark;
    const drag = SLOWING / seconds;
    const speed = (travel * drag) / (1 - Math.exp(-SLOWING));
    const velocity = [Math.cos(heading) * speed, Math.sin(heading) * speed, 0] as const;
    this.particles.add({ ...spark, at: [x, y, 0], velocity, drag });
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
    this.particles.draw(seconds, ({ style, heading = 0, growth = 1 }, { life, at }) => {
      const scale = lerp(1, growth, 1 - (1 - life) ** 3);
      const alpha = Math.min(1, (1 - life) * 2);
      batch.add(style, at[0], at[1], Math.cos(heading), Math.sin(heading), scale, alpha);
    });
  }
}
