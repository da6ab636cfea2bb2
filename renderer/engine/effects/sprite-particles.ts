import { add } from '../../../game/body/vector';
import { lerp } from '../../../game/core/maths';
import { type Particle, Particles } from './particles';
import type { Rgba, SpriteShape, Sprites } from './sprites';

interface SpriteParticle extends Particle {
  readonly shape: SpriteShape;
  /** A streak points the way that it flies, and a flat one lies on the ground. */
  readonly kind: 'facing' | 'streak' | 'flat';
  readonly colour: Rgba;
  /** At its birth and at its end. */
  readonly size: readonly [number, number];
  readonly spin?: number;
  /** It is drawn over whatever stands in front of it. */
  readonly isOnTop?: boolean;
}

/** A streak is as long as it flies in this time. */
const EXPOSURE_SECONDS = 0.035;

/** The particles of a 3D scene. */
export class SpriteParticles extends Particles<SpriteParticle> {
  private readonly faded: [number, number, number, number] = [0, 0, 0, 0];

  drawInto(within: Sprites, onTop: Sprites, seconds: number): void {
    const { faded } = this;
    this.draw(seconds, ({ shape, kind, colour, size, spin, isOnTop }, { life, at, velocity }) => {
      const radius = lerp(size[0], size[1], life * (2 - life));
      const sprites = isOnTop ? onTop : within;
      for (let channel = 0; channel < 4; channel++)
        faded[channel] = colour[channel] * (1 - life * life);
      if (kind === 'flat') sprites.flat(shape, at, faded, radius);
      else if (kind === 'facing') sprites.facing(shape, at, faded, radius, radius, spin);
      else sprites.line(shape, at, add(at, velocity, EXPOSURE_SECONDS), faded, radius);
    });
  }
}
