// What surrounds each form. All of it is drawn afresh each frame, from the clock alone.

import { add, type V3 } from '../../../../game/body/vector';
import { TAU } from '../../../../game/core/maths';
import { Random } from '../../../../game/core/random';
import { faded, type Rgba } from '../../../engine/effects/sprites';
import type { Actor } from './actor';
import type { World } from './world';

type Aura = (world: World, actor: Actor, clock: number) => void;

/** Behind the body, as the camera sees it. */
function behind({ camera }: World, at: V3, metres: number): V3 {
  const { x, z } = camera.position;
  const away = Math.hypot(at[0] - x, at[2] - z);
  return add(at, [(at[0] - x) / away, 0, (at[2] - z) / away], metres);
}

function drawFlame(world: World, actor: Actor, colour: Rgba, height: number): void {
  const { size } = actor;
  world.ki.facing(
    'flame',
    behind(world, actor.above(height - 0.15), 0.55 * size),
    colour,
    1.05 * size,
    height * size,
  );
  world.sprites.flat(
    'glow',
    actor.at,
    faded([colour[0], colour[1], colour[2], 0], 0.5),
    1.5 * size,
  );
  world.shine(actor.above(0.9), colour, 0.35);
}

/** Calls `draw` for each of some motes that circle the body as they rise. `life` runs from 0 to 1. */
function rising(
  actor: Actor,
  clock: number,
  count: number,
  turns: number,
  draw: (at: (life: number) => V3, life: number) => void,
): void {
  for (let mote = 0; mote < count; mote++) {
    const radius = (0.5 + ((mote * 0.37) % 0.5)) * actor.size;
    const at = (life: number): V3 => {
      const angle = mote * mote + life * turns * TAU;
      return add(actor.above(life * 2.5), [Math.sin(angle) * radius, 0, Math.cos(angle) * radius]);
    };
    draw(at, (clock + mote * 0.618) % 1);
  }
}

const swell = (life: number) => Math.sin(life * Math.PI);

function motes(world: World, actor: Actor, clock: number, colour: Rgba): void {
  rising(actor, clock, 16, 0.1, (at, life) =>
    world.sprites.line('needle', at(life), at(life + 0.07), faded(colour, swell(life) * 2), 0.02),
  );
}

function drawLightning({ sprites }: World, from: V3, to: V3, colour: Rgba, random: Random): void {
  const JOINTS = 6;
  let last = from;
  for (let joint = 1; joint <= JOINTS; joint++) {
    const stray = joint < JOINTS ? 0.17 : 0;
    const along = (axis: 0 | 1 | 2) =>
      from[axis] + ((to[axis] - from[axis]) * joint) / JOINTS + random.spread(stray);
    const next: V3 = [along(0), along(1), along(2)];
    sprites.line('bar', last, next, [colour[0] + 2, colour[1] + 2, colour[2] + 3, 1], 0.011);
    last = next;
  }
}

const AURAS: Partial<Record<string, Aura>> = {
  kindle(world, actor, clock) {
    drawFlame(world, actor, actor.colour, 1.75);
    motes(world, actor, clock * 0.9, [2.4, 0.9, 0.1, 0.4]);
  },
  gale(world, actor, clock) {
    rising(actor, clock * 0.55, 9, 1.7, (at, life) => {
      for (let piece = 0; piece < 14; piece++) {
        const from = life - piece * 0.018;
        if (from > 0)
          world.sprites.line(
            'bar',
            at(from),
            at(from + 0.018),
            faded(actor.colour, swell(life) * 1.4),
            0.022 * swell((piece + 0.5) / 14),
          );
      }
    });
    world.sprites.flat('ring', actor.at, actor.colour, 0.8 + (clock % 0.5));
    world.shine(actor.above(0.9), actor.colour, 0.25);
  },
  basalt(world, actor, clock) {
    drawFlame(world, actor, faded(actor.colour, 0.8), 0.65);
    rising(actor, clock * 0.13, 14, 0.8, (at, life) => {
      const size = swell(life) * 0.13;
      world.sprites.facing(
        'needle',
        at(life),
        faded(actor.colour, 1.5),
        size * 0.95,
        size * 1.4,
        life * 9,
      );
      world.sprites.facing(
        'needle',
        at(life),
        [0.03, 0.025, 0.04, 1],
        size * 0.8,
        size * 1.2,
        life * 9,
      );
    });
  },
  tempest(world, actor, clock) {
    const random = new Random(Math.floor(clock * 7));
    const near = (): V3 =>
      add(actor.above(random.between(0.1, 2.5)), [random.spread(0.95), 0, random.spread(0.6)]);
    drawFlame(world, actor, faded(actor.colour, 0.55), 1.45);
    for (let arc = 0; arc < 4; arc++) drawLightning(world, near(), near(), actor.colour, random);
  },
  corona(world, actor, clock) {
    const centre = behind(world, actor.above(1.5), 0.9);
    world.ki.facing('rays', centre, faded(actor.colour, 0.6), 2.1, 2.1, clock * 0.1);
    world.sprites.flat('ring', actor.at, actor.colour, 1.05);
    world.shine(actor.above(1.2), actor.colour, 0.3);
    motes(world, actor, clock * 0.25, actor.colour);
  },
  eclipse(world, actor, clock) {
    const centre = behind(world, actor.above(1.55), 1.1);
    world.sprites.facing('glow', centre, faded(actor.colour, 2.6), 2.1);
    world.sprites.facing('disc', centre, [0.004, 0, 0.012, 1], 1.3);
    world.sprites.facing('ring', centre, [2.4, 1.4, 3.4, 0], 1.08);
    drawFlame(world, actor, [0.1, 0.01, 0.28, 0.9], 0.8);
    motes(world, actor, -clock * 0.4 + 1000, actor.colour);
  },
};

/** A form's own aura, and the plain blaze of anyone who is charging. */
export function drawAura(world: World, actor: Actor, clock: number): void {
  if (actor.isDown) return;
  AURAS[actor.costumeId]?.(world, actor, clock);
  if (actor.blaze === 0) return;
  drawFlame(world, actor, faded(actor.colour, actor.blaze), 1.2 + 0.6 * actor.blaze);
  motes(world, actor, clock * 1.6, faded(actor.colour, actor.blaze));
}
