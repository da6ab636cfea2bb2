// The particles of each kind of event.

import { add, scale, type V3 } from '../../../game/body/vector';
import { anyWay, type Particles, spread } from './particles';
import type { Ink } from './sprites';

export const EMBER: Ink = [5, 2.1, 0.5, 0];
export const STEEL: Ink = [2.6, 3.2, 4.4, 0];
const DUST: Ink = [0.2, 0.17, 0.16, 0.3];
const SMOKE: Ink = [0.05, 0.045, 0.07, 0.75];

/** Needles thrown mostly along a yaw, round a hot core. */
export function sparks(particles: Particles, at: V3, yaw: number, ink: Ink, force: number): void {
  const bias: V3 = [Math.sin(yaw) * 0.7, 0.35, Math.cos(yaw) * 0.7];
  const core = { kind: 'facing', at, isOnTop: true } as const;
  particles.add({
    ...core,
    shape: 'star',
    ink,
    seconds: 0.18,
    size: [0.55 * force, 0.2],
    spin: spread(1),
  });
  particles.add({
    ...core,
    shape: 'glow',
    ink: [ink[0] * 0.3, ink[1] * 0.3, ink[2] * 0.3, 0],
    seconds: 0.16,
    size: [0.4 * force, 0.6 * force],
  });
  particles.addMany(Math.round(26 * force), () => {
    const way = anyWay(bias);
    return {
      shape: 'needle',
      kind: 'streak',
      ink,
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
