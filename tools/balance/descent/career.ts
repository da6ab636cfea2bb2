// One player's first runs, in a row, and what each brings that is new.

import { NO_ASSISTS } from '../../../game/core/assists';
import { Random } from '../../../game/core/random';
import { freshSave, type Save } from '../../../game/profile/save';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { RunBot } from '../../../game/run/descent/bots/run-bot';
import { actOf } from '../../../game/run/descent/content/acts';
import { BOSSES, FOES, PAIRS } from '../../../game/run/descent/content/bestiary';
import { EVENTS, EVENTS_OF } from '../../../game/run/descent/content/events/catalogue';
import { KEEPSAKES, RELICS } from '../../../game/run/descent/content/relics/catalogue';
import { STRAYS } from '../../../game/run/descent/content/strays/catalogue';
import type { Descent, MapNode } from '../../../game/run/descent/descent';
import { CAMP_LINES, campTalk } from '../../../game/run/descent/progress/camp-talk';
import type { DescentProgress } from '../../../game/run/descent/progress/descent-section';
import { openNodes } from '../../../game/run/descent/progress/map';
import { unmetWaves } from '../../../game/run/descent/progress/novelty';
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
import { enterNode } from '../../../game/run/descent/progress/travel';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { isUnlocked } from '../../../game/run/progress/unlocks';
import type { Measurement } from '../../support/report';
import { FIRST_SEED } from './runs';

const RUNS = 10;
const STYLE = { reactionSeconds: 0.25, dares: 1 };

const WAVES = new Set(
  [
    ...FOES.flatMap(({ fighter, waves = [] }) => [...fighter.asEnemy.patterns, ...waves]),
    ...STRAYS,
    ...PAIRS.flatMap(({ waves }) => waves),
    ...BOSSES.flatMap(({ boss }) => boss?.phases.flatMap(({ movements }) => movements) ?? []),
  ].map(({ id }) => id),
);

/** What has been met of each kind, and how many there are. */
const KINDS = {
  patterns: { met: ({ wavesMet }) => wavesMet.filter((id) => WAVES.has(id)), all: WAVES.size },
  relics: { met: (progress) => progress.relicsSeen, all: RELICS.length + KEEPSAKES.length },
  events: { met: (progress) => progress.eventsMet, all: EVENTS.length },
  'lines at the camp': { met: (progress) => progress.linesHeard, all: CAMP_LINES.size },
} satisfies Record<string, { met(progress: DescentProgress): string[]; all: number }>;

/** A curious player makes for the foes, and the events, that have something left to show. */
function wayToNews(run: Descent, progress: DescentProgress): MapNode | undefined {
  const open = run.place.kind === 'map' ? openNodes(run) : [];
  const hasNewEvent = EVENTS_OF[actOf(run).id].some(({ id }) => !progress.eventsMet.includes(id));
  const newsAt = (node: MapNode) =>
    node.kind === 'event' ? Number(hasNewEvent) : unmetWaves(progress, node);
  const ahead = (node: MapNode): number =>
    newsAt(node) + Math.max(0, ...node.next.map((id) => ahead(run.map[id])));
  const news = open.map(ahead);
  const most = Math.max(...news);
  return most > Math.min(...news) ? open[news.indexOf(most)] : undefined;
}

/** With any fighter that is unlocked. Afterwards it hears everyone out. */
function playOne(before: Save, seed: number): Save {
  const bot = new RunBot(STYLE, ~seed);
  const unlocked = ROSTER.filter((fighter) => isUnlocked(before.profile, fighter));
  let save = beginDescent(before, new Random(seed).pick(unlocked), seed);
  while (descentOf(save)?.place.kind !== 'result')
    save = changeDescent(save, (run) => {
      const entry = entryFor(save, NO_ASSISTS);
      const way = wayToNews(run, progressOf(save));
      return way ? enterNode(run, way.id, entry) : bot.next(run, entry).descent;
    });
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
      detail: `run by run: ${gains.join(' ')}, of ${all}`,
    };
  });
}
