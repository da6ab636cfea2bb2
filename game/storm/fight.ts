// The state of a fight.

import type { Move } from '../body/move';
import type { V3 } from '../body/vector';
import type { RuleAssists } from '../core/assists';
import type { InputFrame } from '../core/input-frame';
import type { Random } from '../core/random';
import type { Arena } from './arena';
import type { Difficulty, Level } from './difficulty';
import type { FightEvent } from './events';
import type { Spot } from './ground';
import type { Kit } from './kit';
import type { Rank } from './ranks';
import type { Blow, Technique } from './technique';

export const TEAMS = ['blue', 'red'] as const;
export type Team = (typeof TEAMS)[number];

export type MapId = 'castle' | 'island';

export interface Attack {
  readonly kind: 'attack';
  readonly move: Move;
  tick: number;
  readonly technique: Technique;
  /** Its place in a chain, from 0. An ability has none. */
  readonly link: number | null;
  /** Scales the move's step, so that it ends within reach of the target. */
  readonly lunge: number;
  /** The fight's tick when it began, which tells one attack from the next. */
  readonly began: number;
  readonly struck: number[];
}

export type Action =
  | { readonly kind: 'free' | 'guard'; readonly move: null; tick: number }
  | Attack
  | {
      readonly kind:
        | 'dodge'
        | 'draw'
        | 'absorb'
        | 'deflect'
        | 'flinch'
        | 'stagger'
        | 'down'
        | 'rise'
        | 'roar'
        | 'pose'
        | 'dead';
      readonly move: Move;
      tick: number;
    };

/** What a computer player has in mind. Times are ticks of the fight. */
export interface BotState {
  /** It attacks no sooner than this. */
  restUntil: number;
  guardUntil: number;
  /** The buttons that are left of the chain that it means to throw. */
  plan: number[];
  /** It has one of the crowd's turns until then. */
  turnUntil: number;
  /** The attack that it last noticed, and what it chose to do about that. */
  noticed: string;
  answer: 'none' | 'block' | 'parry' | 'dodge';
  /** The kind of the last attack that it faced, and how many before that were the same. */
  wasLight: boolean;
  repeats: number;
  /** Which way round it circles. */
  way: 1 | -1;
}

export interface Fighter {
  readonly id: number;
  readonly kit: Kit;
  readonly team: Team;
  readonly rank: Rank;
  readonly maxHp: number;
  /** The local player who controls it, from 0. */
  seat: number | null;
  x: number;
  y: number;
  z: number;
  yaw: number;
  /** Its own walking, and the knockback on top of that, in metres a second. */
  velocity: Spot;
  push: Spot;
  hp: number;
  guard: number;
  form: number;
  action: Action;
  targetId: number | null;
  /** The last button that could not be acted on, kept for a moment. */
  buffered: { button: number; ticks: number } | null;
  /** Ticks since it came in, since Block was pressed, and since its guard last took a blow. */
  age: number;
  sinceBlock: number;
  sinceGuardHit: number;
  /** Ticks left of each. */
  hitStop: number;
  cooldown: number;
  ghost: number;
  ghostCooldown: number;
  fade: number;
  poison: number;
  /** How far the bow was drawn for the shot that is being loosed, from 0 to 1. */
  drawn: number;
  finishersUsed: number;
  /** It stands aside while another fights the boss. */
  isWatching: boolean;
  readonly bot: BotState;
}

export interface Arrow {
  readonly ownerId: number;
  readonly blow: Blow;
  at: V3;
  /** In metres a tick. */
  readonly flight: V3;
  ticks: number;
}

/** Poison on the ground. It is harmless until it has spread. */
export interface Cloud extends Spot {
  readonly team: Team;
  readonly radius: number;
  ticks: number;
}

export interface Entry {
  readonly kitId: string;
  readonly seat: number | null;
}

export interface FightSetup {
  readonly seed: number;
  readonly mode: 'tutorial' | 'duel' | 'battle';
  readonly map: MapId;
  readonly difficulty: Difficulty;
  readonly assists: RuleAssists;
  /** The first player's team, who is on it, and who faces them first. */
  readonly team: Team;
  readonly own: readonly Entry[];
  readonly foes: readonly Entry[];
}

export function isTwoPlayers({ foes }: FightSetup): boolean {
  return foes.some(({ seat }) => seat !== null);
}

/** Runs one kind of fight: who comes on and when, and who has won. */
export interface Ruleset {
  /** Whether players may move about between rounds. */
  readonly roamsInLull: boolean;
  /** Whether a player's last point of HP is safe. */
  readonly sparesPlayer: boolean;
  /** Whether Ghost Mode lets the first player's team kill with one blow. Otherwise it hits harder. */
  readonly hasOutrightKills: boolean;
  begin(fight: Fight): void;
  /** Called at the end of every tick. */
  review(fight: Fight): void;
  /** Takes a computer player's place. */
  think?(fight: Fight, fighter: Fighter): InputFrame;
}

export interface Fight {
  readonly setup: FightSetup;
  readonly arena: Arena;
  readonly level: Level;
  readonly ruleset: Ruleset;
  readonly random: Random;
  tick: number;
  /** A round is announced, fought, and followed by a lull or the end. */
  phase: 'intro' | 'fight' | 'lull' | 'over';
  phaseTick: number;
  slowMotionTicks: number;
  /** The round, wave or lesson, from 0. */
  round: number;
  /** Rounds won. In the tutorial, blue's is how often the lesson has been done. */
  readonly score: Record<Team, number>;
  /** Of the last round, and once it is over, of the fight. */
  winner: Team | null;
  fighters: Fighter[];
  arrows: Arrow[];
  clouds: Cloud[];
  nextId: number;
  /** Of the latest tick. */
  events: FightEvent[];
}
