// Bolts, beams and blasts. Each lasts some ticks, and is drawn from how far through its life it is.

import { add, mix, scale, type V3 } from '../../../../game/body/vector';
import { smoothstep } from '../../../../game/core/maths';
import { dust, shockwave } from '../../../engine/effects/dust';
import { anyWay, spread } from '../../../engine/effects/scatter';
import type { SpriteParticles } from '../../../engine/effects/sprite-particles';
import { faded, type Rgba } from '../../../engine/effects/sprites';
import type { World } from './world';

export interface KiEffect {
  readonly ticks: number;
  draw(world: World, life: number): void;
}

export const SUN_COLOUR: Rgba = [1.9, 0.5, 0.04, 0.95];

export function drawOrb(world: World, at: V3, colour: Rgba, radius: number): void {
  // The shader's ball fills three fifths of its sprite, and the rest is glow.
  world.ki.facing('orb', at, colour, radius / 0.6);
  world.shine(at, colour, Math.min(3, radius * 4));
}

/** Darkens the day, and nothing else. */
export function dusk(ticks: number): KiEffect {
  return {
    ticks,
    draw(world) {
      world.gloom = Math.max(world.gloom, 0.8);
    },
  };
}

/** A ball that swells between the hands, drawing streaks into itself. */
export function gatheredOrb(
  place: () => V3,
  colour: Rgba,
  radius: number,
  ticks: number,
  gloom: number,
): KiEffect {
  const ways = Array.from({ length: 18 }, () => anyWay());
  return {
    ticks,
    draw(world, life) {
      const at = place();
      world.gloom = Math.max(world.gloom, gloom);
      world.ki.facing('rays', at, faded(colour, life * 0.7), radius * 5 * life);
      drawOrb(world, at, colour, radius * Math.sqrt(life));
      for (const [index, way] of ways.entries()) {
        const out = (1 - ((life * 3 + index * 0.618) % 1)) * radius * 7;
        world.sprites.line('needle', add(at, way, out * 0.7), add(at, way, out), colour, 0.014);
      }
    },
  };
}

/** `lob` is how high it arcs, in metres. */
export function flyingOrb(
  from: V3,
  to: V3,
  colour: Rgba,
  radius: number,
  ticks: number,
  lob: number,
): KiEffect {
  const at = (life: number) => add(mix(from, to, life), [0, lob * 4 * life * (1 - life), 0]);
  return {
    ticks,
    draw(world, life) {
      world.ki.line(
        'beam',
        at(Math.max(0, life - 0.3)),
        at(life),
        faded(colour, 0.7),
        Math.min(0.3, radius * 1.1),
      );
      drawOrb(world, at(life), colour, radius);
    },
  };
}

/** Its head reaches `to` in the first tenth of its life, and then runs on off the screen. */
export function beamEffect(
  from: () => V3,
  to: (life: number) => V3,
  colour: Rgba,
  width: number,
  ticks: number,
): KiEffect {
  return {
    ticks,
    draw(world, life) {
      const [start, target] = [from(), to(life)];
      const girth = width * smoothstep(life, 1, 0.8) * (1 + 0.06 * Math.sin(life * 70));
      const reach = Math.min(life * 10, 4);
      const head = add(start, add(target, start, -1), reach);
      world.gloom = 1;
      world.ki.line('beam', start, head, colour, girth);
      drawOrb(world, start, colour, girth * 0.42);
      if (reach >= 1)
        world.ki.facing('rays', add(target, [0, 0, 0.6]), faded(colour, 0.8), girth * 2.6);
      for (let ring = 0; ring < 3; ring++) {
        const along = (life * 2.5 + ring / 3) % 1;
        if (along > reach) continue;
        const size = girth * (0.6 + along * 0.6);
        world.overlay.facing(
          'ring',
          mix(start, target, along),
          faded([1.6, 1.8, 2, 0], 1 - along),
          size * 0.28,
          size,
        );
        world.shine(mix(start, target, (ring + 1) / 3), colour, 1.2 * girth);
      }
    },
  };
}

export function blast(particles: SpriteParticles, at: V3, colour: Rgba, radius: number): KiEffect {
  shockwave(particles, [at[0], 0, at[2]], radius * 2, colour);
  dust(particles, [at[0], 0, at[2]], 6, radius * 3);
  particles.addMany(Math.round(10 * radius), () => ({
    shape: 'needle',
    kind: 'streak',
    colour,
    at,
    velocity: scale(anyWay([0, 0.6, 0]), 6 + radius * 5),
    gravity: 9,
    drag: 2,
    seconds: 0.6,
    size: [0.035, 0.01],
  }));
  return {
    ticks: 14 + radius * 12,
    draw(world, life) {
      const grown = radius * (0.4 + 0.6 * Math.sqrt(life));
      const left = smoothstep(life, 1, 0.35);
      world.gloom = Math.max(world.gloom, Math.min(1, radius / 2));
      world.ki.facing('rays', at, faded(colour, left), grown * 2.6);
      drawOrb(world, add(at, [0, 0, 0.5]), faded(colour, left), grown);
    },
  };
}

/** Lights that drift up round a body, or down for a curse. */
export function shimmer(particles: SpriteParticles, feet: V3, colour: Rgba, way: 1 | -1): void {
  particles.add({
    shape: 'ring',
    kind: 'flat',
    at: feet,
    colour,
    seconds: 0.6,
    size: way > 0 ? [0.3, 1] : [1, 0.3],
  });
  particles.addMany(14, () => ({
    shape: 'star',
    kind: 'facing',
    colour,
    at: add(feet, [spread(0.45), 1 - way * 0.5 + spread(0.6), spread(0.45)]),
    velocity: [0, way * (1.2 + spread(0.5)), 0],
    seconds: 0.7,
    size: [0.17, 0.04],
  }));
}
