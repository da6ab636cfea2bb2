// The Seamstress at her fiercest: her shears close from the right wall, and the last cut's snippets still fly.

import { BULLET_SHAPE } from '../../../game/run/bullet-shapes';
import type { Battle } from '../../../game/run/descent/battle';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { bestMoment } from './best-moment';
import { atBoss, atGate, quietRelics } from './situations';

const SEAM = 2;
const SEEDS = { first: 6, last: 60 };
const TAKES = 4;
const HEALTH = { hp: 150, maxHp: 150 };
/** In units: how far out the screw is, how near the middle of its wall, and the gape of the points. */
const SHEARS = { screwX: 4.2, screwY: 0.7, gape: { from: 2.6, to: 3.3 } };
/** The soul is so many units from where the points will meet. */
const SOUL_CLEAR = 1.7;

function isSnipping(battle: Battle): boolean {
  if (patternOf(battle).id !== 'seamstress-shears') return false;
  const { bullets, soul } = battle.state;
  const edges = Array.from({ length: bullets.count }, (_, index) => index).filter(
    (index) => bullets.shape[index] === BULLET_SHAPE.bar && bullets.isFlying(index),
  );
  const heights = edges.map((index) => bullets.y[index]);
  const [top, foot] = [Math.max(...heights), Math.min(...heights)];
  return (
    Math.hypot(soul.x, soul.y - (top + foot) / 2) > SOUL_CLEAR &&
    edges.some((index) => bullets.x[index] > SHEARS.screwX) &&
    Math.abs(top + foot) / 2 < SHEARS.screwY &&
    top - foot > SHEARS.gape.from &&
    top - foot < SHEARS.gape.to
  );
}

/** The best of the first few runs in which the bot lasts so long. */
export function goodScissors(): ReturnType<typeof bestMoment> {
  const relics = quietRelics();
  const moments = [];
  for (let seed = SEEDS.first; seed <= SEEDS.last && moments.length < TAKES; seed++) {
    const moment = bestMoment(atBoss(atGate(SEAM, seed, { ...HEALTH, relics })), isSnipping);
    if (moment.tick > 0) moments.push(moment);
  }
  if (moments.length === 0) throw new Error('The bot never reached her shears');
  return moments.reduce((best, moment) => (moment.worth > best.worth ? moment : best));
}
