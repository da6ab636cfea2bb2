// The acts below the first, the endings, and the camp as a veteran finds it.

import type { Page } from '@playwright/test';
import { FLOORS } from '../../../game/run/descent/act';
import { ACTS } from '../../../game/run/descent/content/acts';
import type { Descent } from '../../../game/run/descent/descent';
import { ENDINGS } from '../../../game/run/descent/progress/endings';
import { routesOf } from '../../../game/run/descent/progress/map';
import { stockShop } from '../../../game/run/descent/progress/shop';
import type { Settings } from '../../../renderer/platform/settings';
import { choose, waitForScreen } from '../game-page';
import type { Visit } from '../tour';
import { brokenHeart } from './broken-heart';
import { minderThrowing } from './minder-throwing';
import { waitOutHold } from './play';
import { showpieceOf } from './showpiece';
import { atFirstFork, atGate, buildFor, killedSave, veteranSave, wonSave } from './situations';
import { eventsOf } from './tour';
import { DescentVisitor } from './visitor';

const SEED = 3;
const HEALTH = { hp: 70, maxHp: 70 };

async function tourAct(visitor: DescentVisitor, act: 1 | 2, visit: Visit): Promise<void> {
  const { id } = ACTS[act];
  const gate = atGate(act, SEED, { ...HEALTH, relics: buildFor(act - 1), sparks: 120 });
  const route = routesOf(gate.map)[0].map((node) => node.id);
  const onTheWay: Descent = { ...gate, hp: 41, path: route.slice(0, 2) };
  const stills: Record<string, Descent> = {
    map: atFirstFork(act, { ...HEALTH, hp: 58, relics: buildFor(0), sparks: gate.sparks }),
    shop: { ...onTheWay, place: stockShop(onTheWay) },
    rest: { ...onTheWay, path: route.slice(0, FLOORS), place: { kind: 'rest' } },
    ...eventsOf(onTheWay),
  };
  for (const [name, descent] of Object.entries(stills)) {
    await visitor.open(descent);
    await visit(`${id}-${name}`);
  }
  const battle = showpieceOf(act);
  await visitor.reach(battle.descent, battle.isThere);
  await visit(`${id}-battle`);
  const climax = id === 'seam' ? brokenHeart() : minderThrowing();
  await visitor.reach(climax.descent, climax.isThere);
  await visit(`${id}-boss`);
}

async function tourCamp(page: Page, visitor: DescentVisitor, visit: Visit): Promise<void> {
  await visitor.openSave(veteranSave());
  await visit('camp-guests');
  await choose(page, 'Seed');
  await visit('camp-seed');
  await choose(page, 'Cancel', 'Codex');
  await waitForScreen(page, 'descent/codex');
  for (const name of ['Relics', 'Foes', 'Runs', 'Story']) {
    await page.getByRole('tab', { name }).dispatchEvent('click');
    await visit(`codex-${name.toLowerCase()}`);
  }
}

export async function tourDepths(
  page: Page,
  url: string,
  visit: Visit,
  settings: Partial<Settings> = { quality: 'low' },
): Promise<void> {
  const visitor = new DescentVisitor(page, url, settings);
  await tourCamp(page, visitor, visit);
  const results = [
    ...ENDINGS.map((ending) => [`ending-${ending}`, wonSave(ending)] as const),
    ...[1, 2].map((act) => [`${ACTS[act].id}-died`, killedSave(act)] as const),
  ];
  for (const [name, save] of results) {
    await visitor.openSave(save);
    await waitOutHold(page);
    await visit(name);
    if (name !== 'ending-needle') continue;
    await choose(page, 'The tally');
    await visit('ending-tally');
  }
  for (const act of [1, 2] as const) await tourAct(visitor, act, visit);
}
