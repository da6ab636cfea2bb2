// What is drawn in the world to tell the player things: bars, rings, glints, arrows and poison.

import { add, type V3 } from '../../../game/body/vector';
import { progress, smoothstep } from '../../../game/core/maths';
import { floorHeight } from '../../../game/storm/arena';
import { isFighting, targetOf } from '../../../game/storm/fighter';
import { ahead, gap, type Spot } from '../../../game/storm/ground';
import type { Match, Team } from '../../../game/storm/match';
import { markOf } from '../../../game/storm/modes/tutorial';
import { CLOUD } from '../../../game/storm/poison';
import { faded, type Ink } from '../../effects/sprites';
import type { Actor } from './actor';
import type { World } from './world';

const TEAM_INKS: Record<Team, Ink> = { blue: [0.1, 0.42, 1, 1], red: [0.95, 0.1, 0.07, 1] };
const DANGER: Ink = [4, 0.22, 0.12, 0.6];
const GOLD: Ink = [1.3, 0.9, 0.35, 0.5];
const POISON: Ink = [0.16, 0.42, 0.03, 0.45];
const BAR = { halfWidth: 0.3, halfHeight: 0.022, edge: 0.009 } as const;
const SIGHT_METRES = 9;

function onFloor({ arena }: Match, { x, z }: Spot): V3 {
  return [x, floorHeight(arena, x, z), z];
}

function drawBar({ overlay, camera }: World, at: V3, share: number, ink: Ink): void {
  // It keeps most of its size on screen, however far off it is.
  const size = Math.sqrt((camera.position.z - at[2]) / 7);
  const [width, height, edge] = [BAR.halfWidth * size, BAR.halfHeight * size, BAR.edge * size];
  overlay.facing('bar', at, [0, 0, 0, 0.8], width + edge, height + edge);
  overlay.facing('bar', add(at, [(share - 1) * width, 0, 0]), ink, width * share, height);
}

function drawWarnings(world: World, match: Match, actor: Actor, at: V3): void {
  const { fighter } = actor;
  const { action, kit } = fighter;
  if (action.kind === 'draw') {
    const drawn = progress(action.tick, 0, action.move.ticks);
    const target = targetOf(match, fighter);
    const end = ahead(fighter, fighter.yaw, target ? gap(fighter, target) : SIGHT_METRES);
    const ink = fighter.seat === null ? DANGER : GOLD;
    const isShown = fighter.seat !== null || (target && target.seat !== null);
    if (isShown)
      world.sprites.line(
        'needle',
        add(at, [0, 1.4 * kit.size, 0]),
        [end.x, (target?.y ?? at[1]) + 1.15, end.z],
        faded(ink, drawn === 1 ? 0.9 : drawn * 0.35),
        0.012,
      );
  }
  if (action.kind !== 'attack' || action.tick > action.move.startUp) return;
  const due = action.tick / action.move.startUp;
  const tip = actor.alongBlade(0.75);
  if (!action.technique.blow?.isUnblockable) {
    const isParryTime = action.move.startUp + 2 - action.tick <= match.level.parryTicks;
    if (tip && match.setup.mode === 'tutorial' && fighter.seat === null && isParryTime)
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
    onFloor(match, ahead(fighter, fighter.yaw, left * kit.size)),
    faded(DANGER, due * 0.3),
    shock,
  );
}

export function drawFighterSigns(
  world: World,
  match: Match,
  actor: Actor,
  blend: number,
  hasShadows: boolean,
): void {
  const { fighter } = actor;
  const { kit, rank, team, seat } = fighter;
  const at = actor.placeAt(blend);
  const floor = onFloor(match, { x: at[0], z: at[2] });
  if (rank !== 'double')
    world.sprites.flat('disc', floor, [0, 0, 0, hasShadows ? 0.22 : 0.5], 0.62 * kit.size);
  if (!isFighting(fighter)) return;
  const isCrowd = match.setup.mode === 'battle';
  const ring = seat === null ? faded(TEAM_INKS[team], 0.55) : GOLD;
  if (isCrowd && kit.rank !== 'boss') world.sprites.flat('ring', floor, ring, 0.62 * kit.size);
  // Players, rivals and bosses have their bars in the HUD. A double must not be told by having one.
  const hasBar = match.setup.mode !== 'duel' && seat === null && kit.rank !== 'boss';
  const isMarked = match.fighters.some(
    (other) => other.seat !== null && other.targetId === fighter.id,
  );
  const overhead = add(at, [0, 2.1 * kit.size, 0]);
  const edge = team !== match.setup.team && world.pinToEdge(add(at, [0, 1, 0]));
  if (edge)
    world.overlay.facing('needle', edge, TEAM_INKS[team], fighter.action.move ? 0.035 : 0.018);
  if (hasBar) drawBar(world, overhead, fighter.hp / fighter.maxHp, TEAM_INKS[team]);
  if (isCrowd && isMarked)
    world.overlay.facing('needle', add(overhead, [0, 0.16, 0]), [1, 0.9, 0.7, 1], 0.07, 0.1);
  const isAlly = isCrowd && seat === null && team === match.setup.team;
  if (!isAlly) drawWarnings(world, match, actor, at);
}

export function drawHazards({ sprites }: World, match: Match, blend: number): void {
  for (const { at, flight } of match.arrows) {
    const head = add(at, flight, blend - 1);
    sprites.line('needle', add(head, flight, -5), head, [0.5, 0.5, 0.55, 0.1], 0.03);
    sprites.line('bar', add(head, flight, -1.7), head, [1.6, 1.3, 0.8, 1], 0.011);
  }
  for (const cloud of match.clouds) {
    const at = onFloor(match, cloud);
    const thickness =
      smoothstep(cloud.ticks, CLOUD.spreadTicks * 0.4, CLOUD.spreadTicks) *
      smoothstep(cloud.ticks, CLOUD.lifeTicks, CLOUD.lifeTicks - 30);
    sprites.flat(
      'ring',
      at,
      faded([0.5, 1.5, 0.1, 0.5], cloud.ticks < CLOUD.spreadTicks ? 1 : thickness * 0.5),
      cloud.radius,
    );
    sprites.flat('smoke', at, faded(POISON, thickness), cloud.radius * 1.3);
    for (let puff = 0; puff < 7; puff++) {
      const { x, z } = ahead(
        cloud,
        puff * 2.4 + cloud.ticks * 0.006,
        cloud.radius * 0.28 * Math.sqrt(puff),
      );
      sprites.facing('smoke', [x, at[1] + 0.5, z], faded(POISON, thickness * 0.7), 0.75, 0.55);
    }
  }
  const mark = markOf(match);
  if (!mark) return;
  sprites.flat('ring', onFloor(match, mark), [2.4, 1.7, 0.6, 0.5], 0.9);
  sprites.facing('glow', add(onFloor(match, mark), [0, 0.7, 0]), [1.2, 0.85, 0.3, 0], 0.7, 2);
}
