import type { Move } from '../move';
import type { Stance } from '../stance';
import { dash, roar, salute } from './gestures';
import { absorb, crumple, deflect, flinch, getUp, kneel, knockDown, stagger } from './reactions';

const DODGE_METRES = 2.5;
const DODGE_TICKS = 26;

function createRepertoire(stance: Stance) {
  return {
    flinchHigh: flinch(stance, 'high'),
    flinchLow: flinch(stance, 'low'),
    stagger: stagger(stance, 38),
    /** Long enough to be punished with a heavy blow. */
    reel: stagger(stance, 62),
    knockDown: knockDown(stance),
    getUp: getUp(stance),
    crumple: crumple(stance),
    kneel: kneel(stance),
    absorb: absorb(stance),
    deflect: deflect(stance),
    salute: salute(stance),
    roar: roar(stance),
    dodgeAhead: dash(stance, [0, 0, 1], DODGE_METRES, DODGE_TICKS),
    dodgeLeft: dash(stance, [1, 0, 0], DODGE_METRES, DODGE_TICKS),
    dodgeBack: dash(stance, [0, 0, -1], DODGE_METRES, DODGE_TICKS),
    dodgeRight: dash(stance, [-1, 0, 0], DODGE_METRES, DODGE_TICKS),
  } satisfies Record<string, Move>;
}

export type Repertoire = ReturnType<typeof createRepertoire>;

const made = new WeakMap<Stance, Repertoire>();

/** The moves that every fighter has, fitted to one stance. */
export function repertoireOf(stance: Stance): Repertoire {
  const repertoire = made.get(stance) ?? createRepertoire(stance);
  made.set(stance, repertoire);
  return repertoire;
}
