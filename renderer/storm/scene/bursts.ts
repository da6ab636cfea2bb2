// The particles of each kind of event.

import { add, type V3 } from '../../../game/body/vector';
import { anyWay, type Particles, spread } from '../../effects/particles';
import type { Ink } from '../../effects/sprites';

export const EMBER: Ink = [5, 2.1, 0.5, 0];
export const STEEL: Ink = [2.6, 3.2, 4.4, 0];
const DUST: Ink = [0.2, 0.17, 0.16, 0.3];
const SMOKE: Ink = [0.05, 0.045, 0.07, 0.75];

/** Nothing else in the game makes a ring in the air. */
export function parryRing(particles: Particles, at: V3): void {
  const ring = { shape: 'ring', kind: 'facing', at, isOnTop: true } as const;
  particles.add({ ...ring, ink: [2.6, 2.1, 1.1, 0], seconds: 0.26, size: [0.25, 0.95] });
  particles.add({ ...ring, ink: [0.7, 1, 1.6, 0], seconds: 0.22, size: [0.1, 0.55] });
}

export function dust(particles: Particles, at: V3, count: number, speed: number): void {
  particles.addMany(count, () => {
    const [x, , z] = anyWay();
    return {
      shape: 'smoke',
      kind: 'facing',
      ink: DUST,
      at: add(at, [x * 0.3, 0.2, z * 0.3]),
      velocity: [x * speed, 0.4, z * speed],
      drag: 4,
      seconds: 0.55,
      size: [0.16, 0.5],
    };
  });
}

export function smoke(particles: Particles, at: V3): void {
  particles.addMany(12, () => ({
    shape: 'smoke',
    kind: 'facing',
    ink: SMOKE,
    drag: 3,
    seconds: 0.6,
    size: [0.3, 0.65],
    at: add(at, [spread(0.25), 1 + spread(0.7), spread(0.25)]),
    velocity: anyWay([0, 0.5, 0]),
  }));
}

export function shockwave(particles: Particles, at: V3, radius: number, ink: Ink): void {
  particles.add({
    shape: 'ring',
    kind: 'flat',
    at,
    ink,
    seconds: 0.4,
    size: [radius * 0.4, radius],
  });
  dust(particles, at, 16, radius * 4);
}

/** One long stroke of Ghost Mode's wind, somewhere near a place. */
export function windStreak(particles: Particles, near: V3): void {
  particles.add({
    shape: 'needle',
    kind: 'streak',
    ink: [0.8, 0.8, 0.8, 0.3],
    seconds: 0.45,
    size: [0.014, 0.005],
    at: add(near, [spread(7) - 9, 0.1 + Math.random() ** 2 * 4.5, spread(5)]),
    velocity: [34 + spread(14), 2.5 + spread(1.5), 0],
  });
}
