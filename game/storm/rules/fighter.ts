import type { Trunk, Wielder } from '../../body/blade-path';
import { type Repertoire, repertoireOf } from '../../body/moves/repertoire';
import { confine, rampHeight } from '../arena';
import type { Contact, Subject } from '../events';
import type { Action, Fight, Fighter, Team } from '../fight';
import { gap, type Spot } from '../ground';
import type { Form, Kit } from '../kit';
import { RANKS, type Rank } from '../ranks';

export const STILL: Spot = { x: 0, z: 0 };
/** Longer than anything that counts ticks cares about. */
export const LONG_AGO = 1000;
/** In metres, at size 1: how near two bodies come, and how near a blade must. */
const BODY_RADIUS = 0.48;
const TRUNK_RADIUS = 0.36;

export interface Arrival extends Spot {
  readonly kit: Kit;
  readonly team: Team;
  readonly yaw: number;
  readonly rank?: Rank;
  readonly seat?: number | null;
}

export function spawn(fight: Fight, arrival: Arrival): Fighter {
  const { kit, team, yaw, rank = kit.rank, seat = null } = arrival;
  const { x, z } = confine(fight.arena, arrival, BODY_RADIUS * kit.size);
  const maxHp = Math.max(1, Math.round(kit.hp * RANKS[rank].hp));
  const fighter: Fighter = {
    id: fight.nextId++,
    kit,
    team,
    rank,
    seat,
    maxHp,
    x,
    z,
    yaw,
    y: rampHeight(fight.arena, x, z),
    velocity: STILL,
    push: STILL,
    hp: maxHp,
    guard: kit.guard,
    form: 0,
    action: free(),
    targetId: null,
    buffered: null,
    age: 0,
    sinceBlock: LONG_AGO,
    sinceGuardHit: LONG_AGO,
    hitStop: 0,
    cooldown: 0,
    ghost: 0,
    ghostCooldown: 0,
    fade: 0,
    poison: 0,
    drawn: 0,
    finishersUsed: 0,
    isWatching: false,
    bot: {
      restUntil: 0,
      guardUntil: 0,
      plan: [],
      turnUntil: 0,
      noticed: '',
      answer: 'none',
      wasLight: true,
      repeats: 0,
      way: fight.random.pick([1, -1]),
    },
  };
  fight.fighters = [...fight.fighters, fighter];
  return fighter;
}

export function free(): Action {
  return { kind: 'free', move: null, tick: 0 };
}

export function formOf({ kit, form }: Fighter): Form {
  return kit.forms[form];
}

/** Starts one of the moves that every fighter has. */
export function perform(
  fighter: Fighter,
  kind: Exclude<Action['kind'], 'free' | 'guard' | 'attack'>,
  name: keyof Repertoire,
): void {
  fighter.action = { kind, move: repertoireOf(formOf(fighter).stance)[name], tick: 0 };
}

export function rivalOf(team: Team): Team {
  return team === 'blue' ? 'red' : 'blue';
}

export function isFighting({ hp, isWatching }: Fighter): boolean {
  return hp > 0 && !isWatching;
}

export function foesOf({ fighters }: Fight, { team }: { team: Team }): Fighter[] {
  return fighters.filter((other) => other.team !== team && isFighting(other));
}

export function fighterById({ fighters }: Fight, id: number): Fighter | undefined {
  return fighters.find((fighter) => fighter.id === id);
}

/** Null for a bot, and for one who has gone. */
export function seatOf(fight: Fight, id: number): number | null {
  return fighterById(fight, id)?.seat ?? null;
}

export function involvesPerson(fight: Fight, { attackerId, victimId }: Contact): boolean {
  return seatOf(fight, attackerId) !== null || seatOf(fight, victimId) !== null;
}

export function subjectOf({ id, x, y, z }: Fighter): Subject {
  return { fighterId: id, at: [x, y, z] };
}

export function targetOf({ fighters }: Fight, { targetId }: Fighter): Fighter | undefined {
  return fighters.find((other) => other.id === targetId && isFighting(other));
}

export function lowestBy<Item>(
  items: readonly Item[],
  cost: (item: Item) => number,
): Item | undefined {
  let [best, lowest]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

export function nearestFoe(fight: Fight, fighter: Fighter): Fighter | undefined {
  return lowestBy(foesOf(fight, fighter), (foe) => gap(fighter, foe));
}

export function radiusOf({ kit }: Fighter): number {
  return BODY_RADIUS * kit.size;
}

export function trunkOf({ x, y, z, kit: { size } }: Fighter): Trunk {
  return { x, z, bottom: y + 0.3 * size, top: y + 1.4 * size, radius: TRUNK_RADIUS * size };
}

export function wielderOf({ x, y, z, yaw, kit }: Fighter): Wielder {
  return { at: [x, y, z], yaw, size: kit.size };
}

const DODGE_SAFE_TICKS = 15;

/** Whether it is slipping past blows just now. */
export function isEvading({ action }: Fighter): boolean {
  if (action.kind === 'attack') return action.tick < (action.technique.evadesUntil ?? 0);
  return action.kind === 'dodge' && action.tick < DODGE_SAFE_TICKS;
}

/** Nobody is hit while down, getting up or changing phase. */
export function isOutOfReach({ action: { kind } }: Fighter): boolean {
  return kind === 'down' || kind === 'rise' || kind === 'roar';
}
