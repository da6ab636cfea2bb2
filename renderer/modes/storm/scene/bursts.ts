// The particles of each kind of event.

import { add, scale, type V3 } from '../../../../game/body/vector';
import { anyWay, spread } from '../../../engine/effects/scatter';
import type { SpriteParticles } from '../../../engine/effects/sprite-particles';
import type { Rgba } from '../../../engine/effects/sprites';

export const EMBER: Rgba = [5, 2.1, 0.5, 0];
export const STEEL: Rgba = [2.6, 3.2, 4.4, 0];
/** More than full cover, so that it stays black for most of its fading. */
const SUMI: Rgba = [0, 0, 0, 6];
const SMOKE: Rgba = [0.05, 0.045, 0.07, 0.75];

/** Nothing else in the game makes a ring in the air. */
export function parryRing(particles: SpriteParticles, at: V3): void {
  const ring = { shape: 'ring', kind: 'facing', at, isOnTop: true } as const;
  particles.add({ ...ring, colour: [2.6, 2.1, 1.1, 0], seconds: 0.26, size: [0.25, 0.95] });
  particles.add({ ...ring, colour: [0.7, 1, 1.6, 0], seconds: 0.22, size: [0.1, 0.55] });
}

export function smoke(particles: SpriteParticles, at: V3): void {
  particles.addMany(12, () => ({
    shape: 'smoke',
    kind: 'facing',
    colour: SMOKE,
    drag: 3,
    seconds: 0.6,
    size: [0.3, 0.65],
    at: add(at, [spread(0.25), 1 + spread(0.7), spread(0.25)]),
    velocity: anyWay([0, 0.5, 0]),
  }));
}

/** A finishing blow flings ink from the brush: a few long strokes, and a spray of drops. */
export function inkSpray(particles: SpriteParticles, at: V3, yaw: number): void {
  const bias: V3 = [Math.sin(yaw) * 2.1, 1.2, Math.cos(yaw) * 2.1];
  const flung = (speed: number) => ({ colour: SUMI, at, velocity: scale(anyWay(bias), speed) });
  particles.addMany(14, () => ({
    ...flung(12 + spread(7)),
    shape: 'needle',
    kind: 'streak',
    drag: 3,
    seconds: 0.5,
    size: [0.028, 0.01],
  }));
  particles.addMany(110, () => {
    const size = 0.02 + Math.random() ** 6 * 0.11;
    return {
      ...flung(9 + spread(8)),
      shape: 'blot',
      kind: 'facing',
      gravity: 6,
      drag: 3,
      seconds: 0.8,
      size: [size, size * 0.35],
    };
  });
}

/** One long stroke of Ghost Mode's wind, somewhere near a place. */
export function windStreak(particles: SpriteParticles, near: V3): void {
  particles.add({
    shape: 'needle',
    kind: 'streak',
    colour: [0.5, 0.5, 0.5, 0.3],
    seconds: 0.45,
    size: [0.014, 0.005],
    at: add(near, [spread(7) - 9, 0.1 + Math.random() ** 2 * 4.5, spread(5)]),
    velocity: [34 + spread(14), 2.5 + spread(1.5), 0],
  });
}
