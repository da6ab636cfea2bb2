import { NO_ASSISTS } from '../../game/core/assists';
import type { Command } from '../../game/journey/battle';
import { playOut } from '../../game/journey/bots/play-out';
import { STAGES } from '../../game/journey/content/story/sagas';
import { progressOf } from '../../game/journey/progress/campaign';
import type { Progress } from '../../game/journey/progress/journey-section';
import { muster } from '../../game/journey/progress/muster';
import { createBattle } from '../../game/journey/rules/create-battle';
import { playCampaign, sensible } from '../balance/journey-campaign';

interface Setup {
  readonly seed: number;
  readonly stageId: string;
  readonly progress: Progress;
}

function begin({ seed, stageId, progress }: Setup) {
  const [stage] = STAGES.filter(({ id }) => id === stageId);
  return createBattle(muster(progress, stage, seed, NO_ASSISTS));
}

/** Journey has no seconds, so everyone's HP and ki are noted before each command. */
export function traceJourney({ setup, inputs }: { setup: Setup; inputs: Command[] }) {
  const battle = begin(setup);
  const observe = () => battle.units.map(({ hp, ki }) => [hp, ki]);
  const turns: number[][][] = [];
  playOut(battle, () => inputs[turns.push(observe()) - 1]);
  return { turns, outcome: { outcome: battle.outcome, bag: battle.bag, fighters: observe() } };
}

/** Every stage, with what a bot has bought by then. */
export function recordJourney() {
  return Object.fromEntries(
    playCampaign(1).fought.map(({ stage, save }, seed) => {
      const setup = { seed, stageId: stage.id, progress: progressOf(save) };
      const inputs: Command[] = [];
      playOut(begin(setup), (battle, unit) => inputs[inputs.push(sensible(battle, unit)) - 1]);
      return [stage.id, { setup, inputs }];
    }),
  );
}
