// Everything that a fighter can do from one stance.

import type { Move } from '../body/move';
import { absorbLow, duck, jump, roll, stoop } from '../body/moves/acrobatics';
import { dash, toss } from '../body/moves/gestures';
import { repertoireOf } from '../body/moves/repertoire';
import { hurl, hurled, type ThrowWay } from '../body/moves/throws';
import { barge } from '../body/moves/thrust';
import type { Stance } from '../body/stance';
import { retimed } from '../body/variations';
import type { Slot } from './item';
import type { StringSet, Technique } from './technique';

const BLOCK_TICKS = 14;

function createMoves(stance: Stance) {
  const common = repertoireOf(stance);
  return {
    dashForward: dash(stance, [0, 0, 1], 1.5, 22),
    dashBack: dash(stance, [0, 0, -1], 1.4, 22),
    duck: duck(stance),
    rollForward: roll(stance, 2.9),
    rollBack: roll(stance, -2.2),
    jump: jump(stance),
    flipForward: jump(stance, 3.2),
    flipBack: jump(stance, -2.4),
    block: retimed(common.absorb, BLOCK_TICKS),
    duckBlock: absorbLow(stance, BLOCK_TICKS),
    flinchHigh: retimed(common.flinchHigh, 25),
    flinchLow: retimed(common.flinchLow, 25),
    stagger: retimed(common.stagger, 34),
    guardBroken: common.reel,
    knockDown: common.knockDown,
    getUp: retimed(common.getUp, 32),
    hurlForward: hurl(stance, 'forward'),
    hurlBack: hurl(stance, 'back'),
    hurledForward: hurled(stance, 'forward'),
    hurledBack: hurled(stance, 'back'),
    pickUp: stoop(stance),
    transform: retimed(common.roar, 40),
    salute: common.salute,
    kneel: common.kneel,
  } satisfies Record<string, Move>;
}

export interface Style {
  readonly stance: Stance;
  readonly moves: ReturnType<typeof createMoves>;
  readonly strikes: StringSet;
  readonly kicks: StringSet;
  readonly throws: Readonly<Record<ThrowWay, Technique>>;
  readonly shot?: Technique;
  readonly abilities: Partial<Record<Slot, Technique>>;
}

const made = new WeakMap<Stance, Style['moves']>();

export function movesOf(stance: Stance): Style['moves'] {
  const moves = made.get(stance) ?? createMoves(stance);
  made.set(stance, moves);
  return moves;
}

export function grab(stance: Stance, throws: ThrowWay): Technique {
  return {
    name: throws === 'forward' ? 'Throw' : 'Shoulder Throw',
    move: barge(stance, { startUp: 14, active: 3, recovery: 26, step: 0.3 }),
    source: 'body',
    limbs: ['fistL'],
    blade: stance.blade,
    throws,
  };
}

export function shot(stance: Stance, name: string, missiles: Technique['missiles']): Technique {
  return { name, missiles, move: toss(stance), source: 'ranged', limbs: [], blade: stance.blade };
}
