// The Descent's grandest battles, with eight relics, as scenarios for the instrument.

import type { Page } from '@playwright/test';
import { freshSave } from '../../game/profile/save';
import { ROSTER } from '../../game/run/content/fighters/roster';
import { ACTS } from '../../game/run/descent/content/acts';
import type { Descent, MapNode } from '../../game/run/descent/descent';
import { found } from '../../game/run/descent/progress/inventory';
import { changeProgress } from '../../game/run/descent/progress/progress';
import { createDescent, plainRecipe } from '../../game/run/descent/progress/travel';
import { battleOf, waitForBattle, waitOutHold } from '../drive/descent/play';
import { atBoss, atFoe, atGate } from '../drive/descent/situations';
import { choose } from '../drive/game-page';
import { RUN, type Scenario } from './instrument/scenarios';
import { call } from './instrument/session';

/** Those that act most often, short of any that would end the battle before it is measured. */
export const BUSY_RELICS = [
  'pale-moon',
  'plumb-line',
  'little-orrery',
  'thorn-crown',
  'passing-bell',
  'moths-wager',
  'cats-whisker',
  'close-shave',
];

/** No route through the act has fewer battles. */
export const FOES_ON_THE_WAY = ['sentry', 'scientist'];

const AMPLE_HP = 999;

export const saveWith = (current: Descent) => changeProgress(freshSave([]), { current, runs: 1 });

/** In the first battle of a map with one route, which leads by these foes to him. */
function runBy(foeIds: readonly string[]): Descent {
  const start = createDescent(ROSTER[0], plainRecipe(1));
  const last = { ...start.map[start.map.length - 1], id: foeIds.length };
  const battles = foeIds.map(
    (foeId, id): MapNode => ({ id, floor: id, lane: 1, kind: 'battle', foeId, next: [id + 1] }),
  );
  const assists = { damageTaken: 0, wideTiming: false };
  return {
    ...start,
    map: [...battles, last],
    place: { kind: 'battle', assists, newShifts: [], trial: null, checkpoint: null },
    path: [0],
    relics: BUSY_RELICS.map((id) => found(id)),
  };
}

async function playUntilScreen(page: Page, name: string): Promise<void> {
  while ((await page.evaluate(() => document.body.dataset.screen)) !== name)
    await call(page, 'skip', 10);
}

async function winAndGoOn(page: Page): Promise<void> {
  await call(page, 'begin', RUN.habits);
  await playUntilScreen(page, 'descent/reward');
  await call(page, 'begin', []);
  await waitOutHold(page);
  await page.locator('.way-on').dispatchEvent('click');
  await page.locator('.map-node[aria-disabled="false"]').dispatchEvent('click');
  await playUntilScreen(page, 'descent/battle');
  await waitForBattle(page);
}

function battleScenario(name: string, descent: Descent): Scenario {
  return {
    ...RUN,
    name,
    save: saveWith(descent),
    screen: 'descent/battle',
    async enter(page) {
      await choose(page, 'Descent');
      await waitForBattle(page);
    },
  };
}

/** Each lower act's boss, and its first native, who has a stage of its own. */
export function deepScenarios(): Scenario[] {
  const relics = BUSY_RELICS.map((id) => found(id));
  return [1, 2].flatMap((act) => {
    const { boss, natives } = ACTS[act];
    const { id, name } = natives[0].fighter;
    const gate = atGate(act, 1, { relics, hp: AMPLE_HP, maxHp: AMPLE_HP });
    return [
      battleScenario(name, atFoe(gate, { foeId: id, isFierce: false })),
      battleScenario(boss.fighter.name, atBoss(gate)),
    ];
  });
}

/** His battle is played from its start, after those with `foeIds`, and measured early in one phase. */
export function organistScenario(phase: number, foeIds: readonly string[] = []): Scenario {
  const battle = battleScenario(`The Organist, phase ${phase + 1}`, runBy(foeIds));
  return {
    ...battle,
    async enter(page) {
      await battle.enter(page);
      while ((await battleOf(page)).setup.kind !== 'boss') await winAndGoOn(page);
    },
    playsUntil: `probeSoulShift().play.state.bossPhase === ${phase}`,
  };
}
