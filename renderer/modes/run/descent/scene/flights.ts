import { lerp, type Point } from '../../../../../game/core/maths';
import { type Particle, type ParticleState, Particles } from '../../../../engine/effects/particles';
import type { FlatQuads, QuadStyle } from '../../../../engine/graphics/flat-quads';

interface Flight {
  readonly style: QuadStyle;
  readonly from: Point;
  readonly to: Point;
  readonly seconds: number;
  readonly delay?: number;
  /** How far it swings out to the side on its way, in units. */
  readonly bow?: number;
}

/** Things that are thrown at something, and arrive. */
export class Flights {
  private readonly particles = new Particles<Flight & Particle>();

  constructor(private readonly batch: FlatQuads) {}

  add(flight: Flight): void {
    this.particles.add({ ...flight, at: [0, 0, 0] });
  }

  draw(seconds: number): void {
    this.particles.draw(seconds, this.paint);
  }

  private readonly paint = ({ style, from, to, bow = 0 }: Flight, { life }: ParticleState) => {
    const x = lerp(from.x, to.x, life) + bow * 4 * life * (1 - life);
    const heading = Math.atan2(to.y - from.y, to.x - from.x + bow * 4 * (1 - 2 * life));
    const y = lerp(from.y, to.y, life);
    this.batch.add(style, x, y, Math.cos(heading), Math.sin(heading), lerp(0.6, 1.2, life));
  };
}
