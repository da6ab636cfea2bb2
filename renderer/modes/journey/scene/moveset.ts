import type { Move } from '../../../../game/body/move';
import { beam, bestow, hurl, powerUp, rearSide, remark } from '../../../../game/body/moves/ki';
import { kick } from '../../../../game/body/moves/kicks';
import { repertoireOf } from '../../../../game/body/moves/repertoire';
import { barge, punch } from '../../../../game/body/moves/thrust';
import type { Stance } from '../../../../game/body/stance';

function createMoveset(stance: Stance) {
  const rear = rearSide(stance);
  const lead = rear === 'L' ? 'R' : 'L';
  const { flinchHigh, stagger, knockDown, getUp, absorb, roar } = repertoireOf(stance);
  const quick = { startUp: 10, active: 4, recovery: 14, step: 0.2 };
  const slow = { startUp: 20, active: 6, recovery: 24, step: 0.3 };
  return {
    jab: punch(stance, { ...quick, hand: lead, height: 1.42 }),
    cross: punch(stance, { ...quick, startUp: 13, hand: rear, height: 1.34 }),
    roundhouse: kick(stance, {
      ...quick,
      startUp: 14,
      recovery: 20,
      leg: 'rear',
      height: 1.35,
      turn: 0.9,
    }),
    heel: kick(stance, { ...slow, startUp: 23, leg: 'rear', height: 1.1, falls: true }),
    barge: barge(stance, slow),
    cast: punch(stance, { ...slow, step: 0.1, hand: rear, height: 1.3 }),
    beam: beam(stance),
    hurl: hurl(stance),
    powerUp: powerUp(stance),
    bestow: bestow(stance),
    remarkL: remark(stance, 'L'),
    remarkR: remark(stance, 'R'),
    flinch: flinchHigh,
    stagger,
    knockDown,
    getUp,
    absorb,
    roar,
  } satisfies Record<string, Move>;
}

export type Moveset = ReturnType<typeof createMoveset>;

const made = new WeakMap<Stance, Moveset>();

export function movesetOf(stance: Stance): Moveset {
  const moveset = made.get(stance) ?? createMoveset(stance);
  made.set(stance, moveset);
  return moveset;
}
