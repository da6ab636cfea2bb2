import { freshSave } from '../../game/profile/save';
import { ROSTER } from '../../game/run/content/fighters/roster';
import type { Descent } from '../../game/run/descent/descent';
import { found } from '../../game/run/descent/progress/inventory';
import { changeProgress } from '../../game/run/descent/progress/progress';
import { createDescent } from '../../game/run/descent/progress/travel';
import { killDescent, killPlay, type Resumed } from '../drive/descent/kills';
import { waitForBattle } from '../drive/descent/play';
import { DIAGONAL, recordTour } from '../drive/descent/recording';
import { choose, waitForScreen } from '../drive/game-page';
import type { Measurement } from '../support/report';
import { measureDrawCost, measureScript } from './instrument/instrument';
import { RUN, type Scenario } from './instrument/scenarios';
import { atMenu } from './instrument/session';

const KILLS = { descent: 200, play: 50 };
const MOST_OVER_PLAY = 1.5;
const OPENING_SECONDS = 2;
/** Those that act most often, short of any that would end the battle before it is measured. */
const RELICS = [
  'pale-moon',
  'plumb-line',
  'little-orrery',
  'thorn-crown',
  'passing-bell',
  'moths-wager',
  'cats-whisker',
  'close-shave',
];

function atBoss(): Descent {
  const start = createDescent(ROSTER[0], 1);
  const assists = { damageTaken: 0, wideTiming: false };
  return {
    ...start,
    place: { kind: 'battle', assists, newShifts: [], trial: null, checkpoint: null },
    path: [start.map.length - 1],
    relics: RELICS.map((id) => found(id)),
  };
}

const saveWith = (current: Descent) => changeProgress(freshSave([]), { current, runs: 1 });

/** His battle is played from its start, as it is in a run, and measured early in one phase. */
function bossScenario(phase: number): Scenario {
  return {
    ...RUN,
    name: `The Organist, phase ${phase + 1}`,
    save: saveWith(atBoss()),
    screen: 'descent/battle',
    async enter(page) {
      await choose(page, 'Descent');
      await waitForBattle(page);
    },
    playsUntil: `probeSoulShift().play.state.bossPhase === ${phase}`,
  };
}

/** From choosing the entry until every picture of the map is in. */
function measureOpening(): Promise<Measurement> {
  return atMenu(
    { ...RUN, save: saveWith(createDescent(ROSTER[0], 1)) },
    'low',
    '',
    async (page) => {
      const entry = page.getByRole('button', { name: 'Descent' });
      const since = performance.now();
      await entry.dispatchEvent('click');
      await waitForScreen(page, 'descent/map');
      await page.evaluate(async () => {
        await Promise.all([...document.images].map((image) => image.decode()));
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      });
      const value = (performance.now() - since) / 1000;
      return { name: 'The act appears, s', value, atMost: OPENING_SECONDS };
    },
  );
}

export async function measureDescent(): Promise<Measurement[]> {
  const [play] = await measureDrawCost(RUN, Infinity);
  const measurements = [await measureOpening()];
  for (const scenario of [0, 1, 2].map(bossScenario)) {
    const [boss] = await measureDrawCost(scenario, Infinity);
    measurements.push(...(await measureScript(scenario)), {
      name: `${scenario.name}: draw cost, × Play’s`,
      value: boss.value / play.value,
      atMost: MOST_OVER_PLAY,
      detail: `${boss.value.toFixed(2)} over ${play.value.toFixed(2)} quads`,
    });
  }
  return measurements;
}

function tally(name: string, verdicts: readonly Resumed[]): Measurement {
  const count = (verdict: Resumed) => verdicts.filter((each) => each === verdict).length;
  return {
    name: `${name}: kills that it resumed from`,
    value: verdicts.length - count('wrong'),
    atLeast: verdicts.length,
    detail: `${count('instant')} lost their last tenth of a second`,
  };
}

export async function measureKills(): Promise<Measurement[]> {
  return [
    tally('The Descent', await killDescent(recordTour(DIAGONAL.keys, 'felled'), KILLS.descent)),
    tally('Play', await killPlay(KILLS.play)),
  ];
}
