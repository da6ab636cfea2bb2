// What is drawn in the world to tell the player things: bars, rings, glints and marks.

import { Vector3 } from 'three';
import { add, type V3 } from '../../../../game/body/vector';
import { progress, TAU } from '../../../../game/core/maths';
import { floorHeight } from '../../../../game/storm/arena';
import type { Fight, Team } from '../../../../game/storm/fight';
import { ahead, gap, type Spot } from '../../../../game/storm/ground';
import {
  isEvading,
  isFighting,
  isOutOfReach,
  targetOf,
  trunkOf,
} from '../../../../game/storm/rules/fighter';
import { markOf } from '../../../../game/storm/rulesets/tutorial';
import { faded, type Rgba } from '../../../engine/effects/sprites';
import { type Actor, isAlly } from './actor';
import type { World } from './world';

const TEAM_COLOURS: Record<Team, Rgba> = { blue: [0.1, 0.42, 1, 1], red: [0.95, 0.1, 0.07, 1] };
const DANGER: Rgba = [4, 0.22, 0.12, 0.6];
const GOLD: Rgba = [1.3, 0.9, 0.35, 0.5];
const BAR = { halfWidth: 0.3, halfHeight: 0.022, edge: 0.009 } as const;
const HITBOX = { colour: [1, 1, 1, 1], edge: [0, 0, 0, 0.8], metres: 0.008, sides: 24 } as const;
const SIGHT_METRES = 9;

export function onFloor({ arena }: Fight, { x, z }: Spot): V3 {
  return [x, floorHeight(arena, x, z), z];
}

function drawBar({ overlay, camera }: World, at: V3, share: number, colour: Rgba): void {
  // It keeps most of its size on screen, however far off it is.
  const size = Math.sqrt((camera.position.z - at[2]) / 7);
  const [width, height, edge] = [BAR.halfWidth * size, BAR.halfHeight * size, BAR.edge * size];
  overlay.facing('bar', at, [0, 0, 0, 0.8], width + edge, height + edge);
  overlay.facing('bar', add(at, [(share - 1) * width, 0, 0]), colour, width * share, height);
}

function drawWarnings(world: World, fight: Fight, actor: Actor, at: V3): void {
  const { fighter } = actor;
  const { action, kit } = fighter;
  if (action.kind === 'draw') {
    const drawn = progress(action.tick, 0, action.move.ticks);
    const target = targetOf(fight, fighter);
    const end = ahead(fighter, fighter.yaw, target ? gap(fighter, target) : SIGHT_METRES);
    const colour = fighter.seat === null ? DANGER : GOLD;
    const isShown = fighter.seat !== null || (target && target.seat !== null);
    if (isShown)
      world.sprites.line(
        'needle',
        add(at, [0, 1.4 * kit.size, 0]),
        [end.x, (target?.y ?? at[1]) + 1.15, end.z],
        faded(colour, drawn === 1 ? 0.9 : drawn * 0.35),
        0.012,
      );
  }
  if (action.kind !== 'attack' || action.tick > action.move.startUp) return;
  const due = action.tick / action.move.startUp;
  const tip = actor.alongBlade(0.75);
  if (!action.technique.blow?.isUnblockable) {
    const isParryTime = action.move.startUp + 2 - action.tick <= fight.level.parryTicks;
    if (tip && fight.setup.mode === 'tutorial' && fighter.seat === null && isParryTime)
      world.overlay.facing('star', tip, faded(GOLD, 2), 0.45);
    return;
  }
  if (tip)
    world.overlay.facing(
      'star',
      tip,
      DANGER,
      0.3 + 0.45 * Math.sin(due * Math.PI),
      undefined,
      due * 1.6,
    );
  const { shock, step } = action.technique;
  if (!shock) return;
  // It lands about a blade's length beyond where the leap ends.
  const left = step * action.lunge * (1 - due * due * 0.7) + 1.7;
  world.sprites.flat(
    'ring',
    onFloor(fight, ahead(fighter, fighter.yaw, left * kit.size)),
    faded(DANGER, due * 0.3),
    shock,
  );
}

export function drawFighterSigns(
  world: World,
  fight: Fight,
  actor: Actor,
  blend: number,
  hasShadows: boolean,
): void {
  const { fighter } = actor;
  const { kit, rank } = fighter;
  const at = actor.placeAt(blend);
  const floor = onFloor(fight, { x: at[0], z: at[2] });
  const shade = (hasShadows ? 0.22 : 0.5) * actor.presence;
  if (rank !== 'double') world.sprites.flat('disc', floor, [0, 0, 0, shade], 0.62 * kit.size);
  if (isFighting(fighter) && !isAlly(fight, fighter)) drawWarnings(world, fight, actor, at);
}

/** Whose side a fighter is on, how it fares, and where it is when out of the picture. */
export function drawMarkers(world: World, fight: Fight, actor: Actor, blend: number): void {
  const { fighter } = actor;
  if (!isFighting(fighter)) return;
  const { kit, team, seat } = fighter;
  const at = actor.placeAt(blend);
  const floor = onFloor(fight, { x: at[0], z: at[2] });
  const isCrowd = fight.setup.mode === 'battle';
  const ring = seat === null ? faded(TEAM_COLOURS[team], 0.55) : GOLD;
  if (isCrowd && kit.rank !== 'boss') world.sprites.flat('ring', floor, ring, 0.62 * kit.size);
  // Players, rivals and bosses have their bars in the HUD. A double must not be told by having one.
  const hasBar = fight.setup.mode !== 'duel' && seat === null && kit.rank !== 'boss';
  const isMarked = fight.fighters.some(
    (other) => other.seat !== null && other.targetId === fighter.id,
  );
  const overhead = add(at, [0, 2.1 * kit.size, 0]);
  const edge = team !== fight.setup.team && world.pinToEdge(add(at, [0, 1, 0]));
  if (edge)
    world.overlay.facing('needle', edge, TEAM_COLOURS[team], fighter.action.move ? 0.035 : 0.018);
  if (hasBar) drawBar(world, overhead, fighter.hp / fighter.maxHp, TEAM_COLOURS[team]);
  if (isCrowd && isMarked)
    world.overlay.facing('needle', add(overhead, [0, 0.16, 0]), [1, 0.9, 0.7, 1], 0.07, 0.1);
}

/** The outline of what blades and arrows are tested against. It goes while nothing can hit. */
export function drawHitbox({ overlay, camera }: World, actor: Actor, blend: number): void {
  const { fighter } = actor;
  if (!isFighting(fighter) || isEvading(fighter) || isOutOfReach(fighter)) return;
  const [x, y, z] = actor.placeAt(blend);
  const { bottom, top, radius } = trunkOf({ ...fighter, x, y, z });
  const across = new Vector3().setFromMatrixColumn(camera.matrixWorld, 0).toArray();
  const corners = Array.from({ length: HITBOX.sides }, (_, corner) => {
    const angle = ((corner + 0.5) / HITBOX.sides) * TAU;
    const rise = Math.sin(angle) * radius;
    return add([x, (rise > 0 ? top : bottom) + rise, z], across, Math.cos(angle) * radius);
  });
  for (const [colour, width] of [
    [HITBOX.edge, HITBOX.metres * 2.2],
    [HITBOX.colour, HITBOX.metres],
  ] as const) {
    for (const [index, from] of corners.entries())
      overlay.line('bar', from, corners[(index + 1) % corners.length], colour, width);
  }
}

/** `shaft` is the brightness of the light that stands in it, from 0 to 1. */
export function drawRingOfLight({ sprites }: World, at: V3, shaft: number): void {
  sprites.flat('ring', at, [2.4, 1.7, 0.6, 0.5], 0.9);
  sprites.facing('glow', add(at, [0, 0.7, 0]), faded([1.2, 0.85, 0.3, 0], shaft), 0.7, 2);
}

/** Where a lesson asks the player to go. */
export function drawMark(world: World, fight: Fight): void {
  const mark = markOf(fight);
  if (mark) drawRingOfLight(world, onFloor(fight, mark), 1);
}
