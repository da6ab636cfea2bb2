// One whole run by a bot, boiled down to what the measures need.

import { ROSTER } from '../../../game/run/content/fighters/roster';
import type { Choice } from '../../../game/run/descent/battle';
import type { Style } from '../../../game/run/descent/bots/battle-bot';
import { RunBot } from '../../../game/run/descent/bots/run-bot';
import { isWin } from '../../../game/run/descent/past-run';
import { found, gainRelics } from '../../../game/run/descent/progress/inventory';
import {
  createDescent,
  nodesEntered,
  plainRecipe,
} from '../../../game/run/descent/progress/travel';
import { totalDamage } from '../../../game/run/rules/strike';

export interface RunJob {
  readonly seed: number;
  readonly style: Style;
  readonly depth?: number;
  /** Relics that it sets out with. */
  readonly gifts?: readonly string[];
  /** It stops once it has beaten the Organist. */
  readonly isFirstActOnly?: boolean;
}

export interface Played {
  readonly fighterId: string;
  readonly nodes: number;
  /** How many bosses it got past. */
  readonly acts: number;
  readonly hasWon: boolean;
  /** As it left the first act, and at its end. */
  readonly earlyRelics: readonly string[];
  readonly relics: readonly string[];
  readonly turns: Record<Choice, number>;
  /** In battle: in all, and against each boss. */
  readonly ticks: number;
  readonly bossTicks: readonly number[];
  /** The choices that it made between battles. */
  readonly stops: number;
  readonly greatestBlow: number;
}

/** Every fighter takes its turn, and every other run tries to spare its foes. */
export function playRun({ seed, style, depth = 0, gifts = [], isFirstActOnly }: RunJob): Played {
  const fighter = ROSTER[seed % ROSTER.length];
  const turns = { strike: 0, art: 0, mend: 0, talk: 0 };
  const tally = { turns, ticks: 0, bossTicks: [0, 0, 0], stops: 0, greatestBlow: 0 };
  const bot = new RunBot({ dares: seed % 2, ...style }, ~seed, ({ boss, setup }, events) => {
    tally.ticks++;
    if (boss) tally.bossTicks[setup.act]++;
    for (const event of events) {
      if (event.kind === 'chose') turns[event.choice]++;
      if (event.kind === 'struck')
        tally.greatestBlow = Math.max(tally.greatestBlow, totalDamage(event.result));
    }
  });
  const start = createDescent(fighter, { ...plainRecipe(seed), depth });
  let descent = gainRelics(
    start,
    gifts.map((id) => found(id)),
  );
  let earlyRelics: string[] = [];
  while (descent.place.kind !== 'result' && !(isFirstActOnly && descent.act > 0)) {
    if (descent.place.kind !== 'battle') tally.stops++;
    ({ descent } = bot.next(descent));
    if (descent.act === 1 && descent.path.length === 0)
      earlyRelics = descent.relics.map(({ id }) => id);
  }
  const hasWon = descent.place.kind === 'result' && isWin(descent.place);
  return {
    ...tally,
    fighterId: fighter.id,
    nodes: nodesEntered(descent),
    acts: descent.act + Number(hasWon),
    hasWon,
    earlyRelics,
    relics: descent.relics.map(({ id }) => id),
  };
}
