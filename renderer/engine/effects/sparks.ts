import { add, scale, type V3 } from '../../../game/body/vector';
import { anyWay, spread } from './scatter';
import type { SpriteParticles } from './sprite-particles';
import type { Rgba } from './sprites';

/** Needles thrown mostly along a yaw, round a hot core. */
export function sparks(
  particles: SpriteParticles,
  at: V3,
  yaw: number,
  colour: Rgba,
  force: number,
): void {
  const bias: V3 = [Math.sin(yaw) * 0.7, 0.35, Math.cos(yaw) * 0.7];
  const core = { kind: 'facing', at, isOnTop: true } as const;
  particles.add({
    ...core,
    shape: 'star',
    colour,
    seconds: 0.18,
    size: [0.55 * force, 0.2],
    spin: spread(1),
  });
  particles.add({
    ...core,
    shape: 'glow',
    colour: [colour[0] * 0.3, colour[1] * 0.3, colour[2] * 0.3, 0],
    seconds: 0.16,
    size: [0.4 * force, 0.6 * force],
  });
  particles.addMany(Math.round(26 * force), () => {
    const way = anyWay(bias);
    return {
      shape: 'needle',
      kind: 'streak',
      colour,
      isOnTop: true,
      gravity: 9,
      drag: 4.5,
      at: add(at, way, Math.random() * 0.25),
      velocity: scale(way, (2.5 + Math.random() * 6) * force),
      seconds: 0.2 + Math.random() * 0.35,
      size: [0.018, 0.009],
    };
  });
}
