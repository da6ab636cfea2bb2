// The Seamstress at her fiercest: in her last phase, as the heart that she has sewn begins to break.

import { toTicks } from '../../../game/core/time';
import type { Battle } from '../../../game/run/descent/battle';
import { HEART_SECONDS } from '../../../game/run/descent/content/seamstress/sewing';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { bestMoment } from './best-moment';
import { atBoss, atGate, quietRelics } from './situations';

const SEAM = 2;
const SEEDS = { first: 6, last: 60 };
const HEALTH = { hp: 150, maxHp: 150 };
/** Its stitches are all alight, and have hardly moved. */
const BREAKING_TICK = toTicks(HEART_SECONDS.broken) + 2;

const isBreaking = (battle: Battle) =>
  Math.abs(battle.state.wave.clock - BREAKING_TICK) <= 1 &&
  patternOf(battle).id === 'seamstress-sampler';

/** From the first run in which the bot lasts so long. */
export function brokenHeart(): ReturnType<typeof bestMoment> {
  const relics = quietRelics();
  for (let seed = SEEDS.first; seed <= SEEDS.last; seed++) {
    const moment = bestMoment(atBoss(atGate(SEAM, seed, { ...HEALTH, relics })), isBreaking);
    if (moment.tick > 0) return moment;
  }
  throw new Error('The bot never reached the Sampler');
}
