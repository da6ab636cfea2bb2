import { ROSTER } from '../../game/run/content/fighters/roster';
import { createDescent, plainRecipe } from '../../game/run/descent/progress/travel';
import { killDescent, killPlay, type Resumed } from '../drive/descent/kills';
import { recordTour } from '../drive/descent/recorded-runs';
import { DIAGONAL } from '../drive/descent/recording';
import { waitForScreen } from '../drive/game-page';
import type { Measurement } from '../support/report';
import { deepScenarios, FOES_ON_THE_WAY, organistScenario, saveWith } from './descent-scenarios';
import { measureDrawCost, measureScript } from './instrument/instrument';
import { RUN, type Scenario } from './instrument/scenarios';
import { atMenu } from './instrument/session';

const KILLS = { descent: 200, play: 50 };
const MOST_OVER_PLAY = 1.5;
const OPENING_SECONDS = 2;

/** From choosing the entry until every picture of the map is in. */
function measureOpening(): Promise<Measurement> {
  return atMenu(
    { ...RUN, save: saveWith(createDescent(ROSTER[0], plainRecipe(1))) },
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
  const drawCost = async (scenario: Scenario): Promise<Measurement> => {
    const [{ value }] = await measureDrawCost(scenario, Infinity);
    return {
      name: `${scenario.name}: draw cost, × Play’s`,
      value: value / play.value,
      atMost: MOST_OVER_PLAY,
      detail: `${value.toFixed(2)} over ${play.value.toFixed(2)} quads`,
    };
  };
  const measurements = [await measureOpening()];
  for (const phase of [0, 1, 2]) {
    measurements.push(...(await measureScript(organistScenario(phase, FOES_ON_THE_WAY))));
    measurements.push(await drawCost(organistScenario(phase)));
  }
  for (const scenario of deepScenarios()) measurements.push(await drawCost(scenario));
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
    tally('The Descent', await killDescent(recordTour(DIAGONAL.keys, 'onward'), KILLS.descent)),
    tally('Play', await killPlay(KILLS.play)),
  ];
}
