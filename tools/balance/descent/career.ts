// One player's first runs, in a row, and what each brings that is new.

import { NO_ASSISTS } from '../../../game/core/assists';
import { freshSave, type Save } from '../../../game/profile/save';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { RunBot } from '../../../game/run/descent/bots/run-bot';
import { EVENTS } from '../../../game/run/descent/content/events/catalogue';
import { KEEPSAKES, RELICS } from '../../../game/run/descent/content/relics/catalogue';
import { CAMP_LINES, campTalk } from '../../../game/run/descent/progress/camp-talk';
import type { DescentProgress } from '../../../game/run/descent/progress/descent-section';
import {
  beginDescent,
  changeDescent,
  closeDescent,
  descentOf,
  entryFor,
  hearLine,
  lockedRelicsOf,
  progressOf,
  unlockRelic,
} from '../../../game/run/descent/progress/progress';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import type { Measurement } from '../../support/report';
import { FIRST_SEED } from './runs';

const RUNS = 10;
const STYLE = { reactionSeconds: 0.25, dares: 1 };

/** What has been met of each kind, and how many there are, where they can run out in ten runs. */
const KINDS = {
  patterns: { met: (progress) => progress.wavesMet, all: Infinity },
  relics: { met: (progress) => progress.relicsSeen, all: RELICS.length + KEEPSAKES.length },
  events: { met: (progress) => progress.eventsMet, all: EVENTS.length },
  'lines at the camp': { met: (progress) => progress.linesHeard, all: CAMP_LINES.size },
} satisfies Record<string, { met(progress: DescentProgress): string[]; all: number }>;

/** Afterwards it hears everyone out. */
function playOne(before: Save, seed: number): Save {
  const bot = new RunBot(STYLE, ~seed);
  let save = beginDescent(before, ROSTER[0], seed);
  while (descentOf(save)?.place.kind !== 'result')
    save = changeDescent(save, (run) => bot.next(run, entryFor(save, NO_ASSISTS)).descent);
  const lineIds = campTalk(progressOf(save)).map(({ lineId }) => lineId);
  return lineIds.reduce(hearLine, closeDescent(save));
}

function spendShards(save: Save): Save {
  const [cheapest] = lockedRelicsOf(save);
  return cheapest ? unlockRelic(save, cheapest.id) : save;
}

export function measureCareer(): Measurement[] {
  const saves = [freshSave([RUN_SECTION])];
  for (let run = 0; run < RUNS; run++)
    saves.push(playOne(spendShards(saves[run]), FIRST_SEED + run));
  return Object.entries(KINDS).map(([kind, { met, all }]) => {
    const counts = saves.map((save) => met(progressOf(save)).length);
    const gains = counts.slice(1).map((count, run) => count - counts[run]);
    const isUsedUp = counts[RUNS - 1] === all;
    return {
      name: `New ${kind} in the tenth run`,
      value: gains[RUNS - 1],
      atLeast: isUsedUp ? 0 : 1,
      detail: `run by run: ${gains.join(' ')}${isUsedUp ? ', which is all' : ''}`,
    };
  });
}
