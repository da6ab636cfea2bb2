// Picks the moment of a bot's battle that a photographer would.

import { magnitude, type Point } from '../../../game/core/maths';
import { isInsideArena } from '../../../game/run/arena';
import type { BulletField } from '../../../game/run/bullet-field';
import type { Battle } from '../../../game/run/descent/battle';
import type { Descent } from '../../../game/run/descent/descent';
import { SKILLED } from './recorded-runs';
import { DIAGONAL, recordBattle } from './recording';

/** In units. Nearer than `overlap`, bullets hide each other. Within `rank`, they read as a row. */
const SPACING = { overlap: 0.19, clash: 0.6, rank: 1.1 };
const WORTH = { inRank: 1, alone: 0.3, muddled: -1.5, soulOffCentre: -7, soulTravel: 3, graze: 12 };
/** Headings this close, in radians, are one way. */
const SAME_WAY = 0.6;
/** The soul's wake is about so long. */
const WAKE_TICKS = 35;
/** A graze's glint is at its brightest for so long. */
const GLINT_TICKS = 8;

function worthOf({ count, x, y, vx, vy, warning }: BulletField): number {
  const seen = Array.from({ length: count }, (_, index) => ({
    x: x[index],
    y: y[index],
    heading: Math.atan2(vy[index], vx[index]),
  })).filter((at, index) => warning[index] <= 0 && isInsideArena(at));
  const worths = seen.map((bullet) => {
    const others = seen
      .filter((other) => other !== bullet)
      .map((other) => ({
        gap: magnitude(other.x - bullet.x, other.y - bullet.y),
        isAlong: Math.cos(other.heading - bullet.heading) > Math.cos(SAME_WAY),
      }));
    if (others.some(({ gap, isAlong }) => gap < (isAlong ? SPACING.overlap : SPACING.clash)))
      return WORTH.muddled;
    const isInRank = others.filter(({ gap, isAlong }) => isAlong && gap < SPACING.rank).length > 1;
    return isInRank ? WORTH.inRank : WORTH.alone;
  });
  return worths.reduce((sum, worth) => sum + worth, 0);
}

/** Of the ticks of its waves that `counts`, the one with the fullest clear pattern grazing an unhurt soul. */
export function bestMoment(descent: Descent, counts: (battle: Battle) => boolean) {
  let best = { tick: 0, worth: -Infinity };
  const path: Point[] = [];
  let grazedAt = -Infinity;
  recordBattle(descent, SKILLED, DIAGONAL.keys, (battle) => {
    const { step, tick, bullets, soul } = battle.state;
    path.push({ x: soul.x, y: soul.y });
    if (battle.events.some(({ kind }) => kind === 'grazed')) grazedAt = tick;
    if (step.kind !== 'dodge' || soul.recoveryTicks > 0 || !counts(battle)) return false;
    const was = path.at(-WAKE_TICKS) ?? soul;
    const worth =
      worthOf(bullets) +
      (tick - grazedAt < GLINT_TICKS ? WORTH.graze : 0) +
      WORTH.soulOffCentre * magnitude(soul.x / 1.5, soul.y) +
      WORTH.soulTravel * magnitude(soul.x - was.x, soul.y - was.y);
    if (worth > best.worth) best = { tick, worth };
    return false;
  });
  return { ...best, descent, isThere: ({ state }: Battle) => state.tick >= best.tick };
}
