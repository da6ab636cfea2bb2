import { NO_ASSISTS } from '../../game/core/assists';
import { playOut } from '../../game/journey/bots/play-out';
import { STAGES } from '../../game/journey/content/story/sagas';
import type { Command } from '../../game/journey/fight';
import { progressOf } from '../../game/journey/progress/campaign';
import { setupFor } from '../../game/journey/progress/fight-setup';
import type { Progress } from '../../game/journey/progress/journey-section';
import { createFight } from '../../game/journey/rules/create-fight';
import { playCampaign, sensible } from '../balance/journey-campaign';

interface Setup {
  readonly seed: number;
  readonly stageId: string;
  readonly progress: Progress;
}

function begin({ seed, stageId, progress }: Setup) {
  const [stage] = STAGES.filter(({ id }) => id === stageId);
  return createFight(setupFor(progress, stage, seed, NO_ASSISTS));
}

/** Journey has no seconds, so everyone's HP and ki are noted before each command. */
export function traceJourney({ setup, inputs }: { setup: Setup; inputs: Command[] }) {
  const fight = begin(setup);
  const observe = () => fight.fighters.map(({ hp, ki }) => [hp, ki]);
  const turns: number[][][] = [];
  playOut(fight, () => inputs[turns.push(observe()) - 1]);
  return { turns, outcome: { outcome: fight.outcome, bag: fight.bag, fighters: observe() } };
}

/** Every stage, with what a bot has bought by then. */
export function recordJourney() {
  return Object.fromEntries(
    playCampaign(1).fought.map(({ stage, save }, seed) => {
      const setup = { seed, stageId: stage.id, progress: progressOf(save) };
      const inputs: Command[] = [];
      playOut(begin(setup), (fight, fighter) => inputs[inputs.push(sensible(fight, fighter)) - 1]);
      return [stage.id, { setup, inputs }];
    }),
  );
}
