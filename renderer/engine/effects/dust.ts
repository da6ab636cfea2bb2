import { add, type V3 } from '../../../game/body/vector';
import { anyWay } from './scatter';
import type { SpriteParticles } from './sprite-particles';
import type { Rgba } from './sprites';

const DUST: Rgba = [0.2, 0.17, 0.16, 0.3];

export function dust(particles: SpriteParticles, at: V3, count: number, speed: number): void {
  particles.addMany(count, () => {
    const [x, , z] = anyWay();
    return {
      shape: 'smoke',
      kind: 'facing',
      colour: DUST,
      at: add(at, [x * 0.3, 0.2, z * 0.3]),
      velocity: [x * speed, 0.4, z * speed],
      drag: 4,
      seconds: 0.55,
      size: [0.16, 0.5],
    };
  });
}

export function shockwave(particles: SpriteParticles, at: V3, radius: number, colour: Rgba): void {
  particles.add({
    shape: 'ring',
    kind: 'flat',
    at,
    colour,
    seconds: 0.4,
    size: [radius * 0.4, radius],
  });
  dust(particles, at, 16, radius * 4);
}
