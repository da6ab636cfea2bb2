// The Seamstress at her fiercest: in her last phase, as the heart that she has sewn bursts.

import { toSeconds } from '../../../game/core/time';
import type { Battle } from '../../../game/run/descent/battle';
import { HEART } from '../../../game/run/descent/content/seamstress/heartbreak';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { bestMoment } from './best-moment';
import { atBoss, atGate, quietRelics } from './situations';

const SEAM = 2;
const SEEDS = { first: 7, last: 60 };
const HEALTH = { hp: 150, maxHp: 150 };
/** After it breaks: its needles have spread into rays, between the arcs of lace. */
const BURST_SECONDS = { from: 1, to: 1.1 };

function isBreaking(battle: Battle): boolean {
  const since = toSeconds(battle.state.wave.clock) - HEART.broken;
  const isBurst = since > BURST_SECONDS.from && since < BURST_SECONDS.to;
  return isBurst && patternOf(battle).id === 'seamstress-sampler';
}

/** From the first run in which the bot lasts so long. */
export function brokenHeart(): ReturnType<typeof bestMoment> {
  const relics = quietRelics();
  for (let seed = SEEDS.first; seed <= SEEDS.last; seed++) {
    const moment = bestMoment(atBoss(atGate(SEAM, seed, { ...HEALTH, relics })), isBreaking);
    if (moment.tick > 0) return moment;
  }
  throw new Error('The bot never reached the Sampler');
}
