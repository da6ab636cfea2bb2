// A fight with no rounds and no stakes, against a dummy in the player's own gear.

import { hashData } from '../../core/hash';
import type { InputFrame } from '../../core/input-frame';
import { NO_INPUT } from '../../core/input-frame';
import { type Simulation, stampEvents } from '../../core/simulation';
import { toTicks } from '../../core/time';
import type { FightEvent } from '../events';
import type { FightSetup } from '../fight';
import { type Fight, FULL } from '../fight';
import type { Matchup } from '../matchup';
import { NO_REWARD } from '../matchup';
import { beginAttack } from '../rules/attacks';
import { createFighter, ticksLeft } from '../rules/fighter';
import type { Listing } from '../rules/move-list';
import { frameOf } from '../rules/stick';
import type { Technique, Way } from '../technique';
import { createFight } from './create-fight';
import { DUEL_SIMULATION } from './simulation';
import { stepFighters } from './step-fight';

export const DUMMY_MODES = ['open', 'guard', 'duck', 'jump', 'spar'] as const;
export type DummyMode = (typeof DUMMY_MODES)[number];

const DUMMY_WAYS: Partial<Record<DummyMode, Way>> = { duck: 'down', jump: 'up' };
const SPARRING_SKILL = 0.5;
/** Health comes back once nobody has been hit for this long. */
export const MENDING_TICKS = toTicks(2);

/** What became of the player's latest move. */
export interface Reading {
  readonly technique: Technique;
  readonly result: 'pending' | 'hit' | 'blocked';
  readonly damage: number;
  /** How many ticks sooner than the dummy the player is free. Null after a knockdown. */
  readonly advantage: number | null;
}

export interface Dojo {
  readonly fight: Fight;
  dummyMode: DummyMode;
  hasEndlessShadow: boolean;
  reading: Reading | null;

  lastHitTick: number;
}

export type DojoSetup = Omit<FightSetup, 'encounterId'>;

function createDojo({ player, assists, seed }: DojoSetup): Dojo {
  const matchup: Matchup = {
    id: 'dojo',
    after: null,
    arena: 'nave',
    text: '',
    foes: [
      { equipped: player.equipped, levels: player.levels, name: 'Dummy', skill: SPARRING_SKILL },
    ],
    isBoss: false,
    roundsToWin: 0,
    reward: NO_REWARD,
  };
  const fight = createFight({ seed, assists, player, encounterId: matchup.id }, matchup);
  fight.phase = 'fight';
  return {
    fight,
    dummyMode: 'open',
    hasEndlessShadow: false,
    reading: null,

    lastHitTick: 0,
  };
}

export function resetDojo(dojo: Dojo): void {
  const [player, dummy] = dojo.fight.fighters;
  const fighters = [createFighter(0, player.kit), createFighter(1, dummy.kit)];
  Object.assign(dojo.fight, { fighters, projectiles: [], hitStop: 0, round: dojo.fight.round + 1 });
}

/** From the starting places, but near enough for a blow to land. */
export function showMove(dojo: Dojo, { string, ...press }: Listing): void {
  resetDojo(dojo);
  const [player, dummy] = dojo.fight.fighters;
  const [{ missiles, throws }] = string;
  if (!missiles) dummy.x = player.x + (throws ? 1 : 1.3);
  beginAttack(dojo.fight, player, string, press, string.length - 1);
  dojo.reading = readingOf(string[0]);
}

function readingOf(technique: Technique): Reading {
  return { technique, result: 'pending', damage: 0, advantage: null };
}

function read(dojo: Dojo, event: FightEvent): void {
  if (event.kind === 'hit') dojo.lastHitTick = dojo.fight.tick;
  if (event.kind === 'swung' && event.fighterId === 0) dojo.reading = readingOf(event.technique);
  if ((event.kind !== 'hit' && event.kind !== 'blocked') || event.attackerId !== 0) return;
  const [attacker, victim] = dojo.fight.fighters;
  const isFloored = victim.action.kind === 'down' || victim.action.kind === 'thrown';
  dojo.reading &&= {
    ...dojo.reading,
    result: event.kind,
    damage: event.kind === 'hit' ? event.damage : 0,
    advantage: isFloored ? null : ticksLeft(victim) - ticksLeft(attacker),
  };
}

function stepDojo(dojo: Dojo, input: InputFrame): FightEvent[] {
  const { fight, dummyMode } = dojo;
  const [player, dummy] = fight.fighters;
  dummy.keepsGuard = dummyMode !== 'open';
  if (dojo.hasEndlessShadow && player.shadowTicks === 0) player.energy = FULL;
  const held = frameOf(DUMMY_WAYS[dummyMode] ?? 'neutral', dummy.facing);
  stepFighters(fight, input, dummyMode === 'spar' ? undefined : held);
  for (const event of fight.events) read(dojo, event);
  const isMending = fight.tick - dojo.lastHitTick >= MENDING_TICKS;
  for (const fighter of fight.fighters) fighter.hp = isMending ? FULL : Math.max(1, fighter.hp);
  return fight.events;
}

export const DOJO_SIMULATION: Simulation<DojoSetup, Dojo, FightEvent> = {
  rulesVersion: DUEL_SIMULATION.rulesVersion,
  create: createDojo,
  step(dojo, [input = NO_INPUT]) {
    const events = stepDojo(dojo, input);
    return stampEvents(dojo.fight.tick, events);
  },
  clone: (dojo) => ({ ...dojo, fight: DUEL_SIMULATION.clone(dojo.fight) }),
  hash: ({ fight, reading, ...rest }) => hashData({ ...rest, fight: DUEL_SIMULATION.hash(fight) }),
  result: () => null,
  isUnderWay: () => true,
  isSlowMotion: () => false,
};
