// Contact sheets of each boss and of each relic at work, from a bot's play of the real game.

import type { Page } from '@playwright/test';
import type { Battle } from '../../game/run/descent/battle';
import { ACTS } from '../../game/run/descent/content/acts';
import { KEEPSAKES, RELICS } from '../../game/run/descent/content/relics/catalogue';
import { found } from '../../game/run/descent/progress/inventory';
import type { Relic } from '../../game/run/descent/relic';
import { atBoss, atFoe, atGate } from '../drive/descent/situations';
import { inWave } from '../drive/descent/tour';
import { DescentVisitor } from '../drive/descent/visitor';
import { makePatient } from '../drive/patience';
import { setBlind } from '../drive/sparing';
import type { Studio } from './studio';

const WINDOW = { width: 960, height: 540 };
const CELL_PIXELS = 480;
const CLUMSY = { reactionSeconds: 0.4 };
const TRIES = 30;

interface Row {
  readonly title: string;
  readonly pictures: readonly Buffer[];
}

async function film(page: Page, playOn: (ticks: number) => Promise<void>, gaps: number[]) {
  const pictures: Buffer[] = [];
  for (const gap of gaps) {
    await playOn(gap);
    await setBlind(page, false);
    pictures.push(await page.screenshot({ type: 'jpeg' }));
    await setBlind(page, true);
  }
  return pictures;
}

async function writeSheet({ browser, folder }: Studio, name: string, rows: readonly Row[]) {
  const width = CELL_PIXELS * rows[0].pictures.length;
  const page = await browser.newPage({ viewport: { width, height: 100 } });
  const cell = (picture: Buffer) =>
    `<img width="${CELL_PIXELS}" src="data:image/jpeg;base64,${picture.toString('base64')}">`;
  const html = rows.map(
    ({ title, pictures }) => `<div>${title}</div>${pictures.map(cell).join('')}`,
  );
  await page.setContent(
    `<body style="margin: 0; white-space: nowrap; background: #000; color: #fff">${html.join('')}`,
  );
  await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
  await page.close();
}

async function openStudio({ browser, url }: Studio) {
  const page = makePatient(await browser.newPage({ viewport: WINDOW }));
  return { page, visitor: new DescentVisitor(page, url, { quality: 'high' }) };
}

/** Each movement of an act's boss, over two seconds. */
export async function drawBossSheets(act: number, studio: Studio): Promise<void> {
  const { page, visitor } = await openStudio(studio);
  const descent = atBoss(atGate(act, 1, { hp: 999, maxHp: 999 }));
  for (const { name, movements } of ACTS[act].boss.boss?.phases ?? []) {
    const rows: Row[] = [];
    for (const { id, name: title } of movements) {
      const playOn = await visitor.reach(descent, inWave(id, 140), CLUMSY);
      if (!playOn) throw new Error(`The bot never gets to ${title}`);
      rows.push({ title, pictures: await film(page, playOn, [0, 35, 35, 35]) });
    }
    await writeSheet(studio, name.toLowerCase(), rows);
  }
  await page.close();
}

/** Just before a relic first acts, and three moments after. It tries battles until one shows it. */
async function filmRelic(page: Page, visitor: DescentVisitor, { id, name, needsFeeding }: Relic) {
  const relics = [id, ...(needsFeeding ? ['pale-moon'] : [])].map((each) => found(each));
  const acts = ({ events, state }: Battle) =>
    state.turn > 0 && events.some((event) => event.kind === 'relicActed' && event.relicId === id);
  for (let seed = 0; seed < TRIES; seed++) {
    const descent = atFoe(atGate(0, seed, { relics, hp: seed % 2 ? 4 : 14, resolve: 8 }));
    const playOn = await visitor.reach(descent, acts, CLUMSY, 2);
    if (playOn) return { title: name, pictures: await film(page, playOn, [0, 6, 8, 12]) };
  }
  throw new Error(`${name} never acts`);
}

export async function drawRelicSheets(studio: Studio): Promise<void> {
  const { page, visitor } = await openStudio(studio);
  const all = [...RELICS, ...KEEPSAKES];
  for (const family of new Set(all.map((relic) => relic.family))) {
    const rows: Row[] = [];
    for (const relic of all.filter((each) => each.family === family))
      rows.push(await filmRelic(page, visitor, relic));
    await writeSheet(studio, family, rows);
  }
  await page.close();
}
