import { add, normalise, scale, type V3, ZERO } from '../../../game/body/vector';
import { lerp } from '../../../game/core/maths';
import { faded, type Rgba, type SpriteShape, type Sprites } from './sprites';

export interface Particle {
  readonly shape: SpriteShape;
  /** A streak points the way that it flies, and a flat one lies on the ground. */
  readonly kind: 'facing' | 'streak' | 'flat';
  readonly colour: Rgba;
  readonly seconds: number;
  /** At its birth and at its end. */
  readonly size: readonly [number, number];
  at: V3;
  velocity?: V3;
  readonly gravity?: number;
  /** The share of its speed that it loses in a second, roughly. */
  readonly drag?: number;
  readonly spin?: number;
  /** It is drawn over whatever stands in front of it. */
  readonly isOnTop?: boolean;
}

/** A streak is as long as it flies in this time. */
const EXPOSURE_SECONDS = 0.035;

export function spread(reach: number): number {
  return (Math.random() * 2 - 1) * reach;
}

export function anyWay(bias: V3 = ZERO): V3 {
  return normalise(add([spread(1), spread(1), spread(1)], bias));
}

export class Particles {
  private live: { readonly particle: Particle; age: number }[] = [];

  get count(): number {
    return this.live.length;
  }

  add(particle: Particle): void {
    this.live.push({ particle, age: 0 });
  }

  addMany(count: number, make: () => Particle): void {
    for (let made = 0; made < count; made++) this.add(make());
  }

  /** Each is drawn at least once, however slow the frame. */
  draw(within: Sprites, onTop: Sprites, seconds: number): void {
    for (const each of this.live) {
      const { particle } = each;
      const { shape, kind, size, velocity = ZERO, gravity = 0, drag = 0 } = particle;
      const life = each.age / particle.seconds;
      const colour = faded(particle.colour, 1 - life * life);
      const radius = lerp(size[0], size[1], life * (2 - life));
      const sprites = particle.isOnTop ? onTop : within;
      if (kind === 'flat') sprites.flat(shape, particle.at, colour, radius);
      else if (kind === 'facing')
        sprites.facing(shape, particle.at, colour, radius, radius, particle.spin);
      else
        sprites.line(
          shape,
          particle.at,
          add(particle.at, velocity, EXPOSURE_SECONDS),
          colour,
          radius,
        );
      particle.at = add(particle.at, velocity, seconds);
      particle.velocity = add(
        scale(velocity, Math.exp(-drag * seconds)),
        [0, -gravity, 0],
        seconds,
      );
      each.age += seconds;
    }
    this.live = this.live.filter(({ particle, age }) => age < particle.seconds);
  }
}
