// A bot that plays Journey from a fresh save: it shops, picks a team, fights, and replays after a loss.

import { NO_ASSISTS } from '../../game/core/assists';
import { Random } from '../../game/core/random';
import { type Player, playOut } from '../../game/journey/bots/play-out';
import { bestChoice } from '../../game/journey/bots/tactician';
import { pim } from '../../game/journey/content/allies';
import { STAGES } from '../../game/journey/content/story/sagas';
import type { Fight } from '../../game/journey/fight';
import { buy, countOf, isOnSale, priceOf, WARES } from '../../game/journey/progress/buying';
import { alliesOf, progressOf, withProgress } from '../../game/journey/progress/campaign';
import { setupFor } from '../../game/journey/progress/fight-setup';
import type { Progress } from '../../game/journey/progress/journey-section';
import { isBossStage, recordFight } from '../../game/journey/progress/rewards';
import { createFight } from '../../game/journey/rules/create-fight';
import type { Stage } from '../../game/journey/stage';
import { freshSave, type Save } from '../../game/profile/save';

/** A stage is played at most three times: once, and twice again. */
const ATTEMPTS = 3;
const ITEMS_KEPT = 2;

export const sensible: Player = (fight, fighter) => bestChoice(fight, fighter, true).command;

/** Lessons first, and it saves up for them. Then two of each item, and then the cheapest of the rest. */
function shop(before: Progress): Progress {
  const rank = { lesson: 0, item: 1, drill: 2, upgrade: 2 };
  for (let progress = before; ; ) {
    const [wanted] = WARES.filter(
      (ware) =>
        isOnSale(progress, ware) &&
        countOf(progress, ware) <
          (ware.kind === 'item' ? Math.min(ware.limit - 1, ITEMS_KEPT) : ware.limit),
    ).sort((a, b) => rank[a.kind] - rank[b.kind] || priceOf(progress, a) - priceOf(progress, b));
    const change = wanted && buy(progress, wanted);
    if (!change || 'refusal' in change) return progress;
    progress = change.progress;
  }
}

/** Any two allies, but a healer for a boss or after a loss. */
function pickTeam(progress: Progress, wantsHealer: boolean, random: Random): Progress {
  const drawn = random.sample(alliesOf(progress), 2);
  const team = [...new Set(wantsHealer ? [pim, ...drawn] : drawn)].slice(0, 2);
  return { ...progress, team: team.map(({ id }) => id) };
}

export interface Fought {
  readonly stage: Stage;
  /** As it stood when the battle began. */
  readonly save: Save;
  readonly fight: Fight;
}

export function playCampaign(
  seed: number,
  player = sensible,
): { isFinished: boolean; fought: Fought[]; save: Save } {
  const random = new Random(seed);
  const fought: Fought[] = [];
  let save = withProgress(freshSave([]), { ...progressOf(freshSave([])), isIntroSeen: true });
  const wins = (stage: Stage, wantsHealer: boolean) => {
    save = withProgress(save, pickTeam(shop(progressOf(save)), wantsHealer, random));
    const setup = setupFor(progressOf(save), stage, random.seed(), NO_ASSISTS);
    const fight = playOut(createFight(setup), player);
    fought.push({ stage, save, fight });
    save = recordFight(save, stage, fight);
    return fight.outcome === 'won';
  };
  const playsOf = (stage: Stage) => fought.filter((each) => each.stage === stage).length;
  for (const [index, stage] of STAGES.entries()) {
    while (!wins(stage, isBossStage(stage) || playsOf(stage) > 0)) {
      if (playsOf(stage) === ATTEMPTS) return { isFinished: false, fought, save };
      const earner = STAGES[index - 1];
      if (earner && playsOf(earner) < ATTEMPTS) wins(earner, true);
    }
  }
  return { isFinished: true, fought, save };
}
