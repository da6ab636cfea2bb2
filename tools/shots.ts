import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { WEAPON_CLASSES } from '../game/duel/content/gear';
import { SCHOOLS } from '../game/duel/progress/item-facts';
import { kindOf } from '../game/profile/imports';
import { decodePattern } from '../game/run/bulletml/elements';
import { ENEMIES, PATTERNS } from '../game/run/content/fighters/roster';
import { BOSSES, HEROES } from '../game/storm/content/roster';
import { INVADERS } from '../game/storm/content/soldiers';
import { OWN_WAVES } from './balance/descent/own-waves';
import { bundleForPage } from './drive/bundle';
import { tourDepths } from './drive/descent/deep-tour';
import { type TourSeeds, tourDescent } from './drive/descent/tour';
import { tourDuelFight, tourDuelPages } from './drive/duel/tour';
import { choose } from './drive/game-page';
import { tourJourney } from './drive/journey/tour';
import { launchChromium } from './drive/launch';
import { makePatient } from './drive/patience';
import { setBlind } from './drive/sparing';
import {
  FIGHT_REEL,
  GHOST_REEL,
  openStorm,
  type Reel,
  tourStormFights,
  tourStormMenus,
} from './drive/storm/tour';
import { openTour, tour, type Visit } from './drive/tour';
import { tourWorkshop } from './drive/workshop/tour';
import { drawBossSheets, drawRelicSheets } from './shots/descent-sheets';
import { MOMENTS } from './shots/duel-moments';
import type { Studio } from './shots/studio';
import { filesUnder } from './support/files';
import { buildGame, serveWebBuild } from './support/web-build';

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const TABLET = { viewport: { width: 768, height: 1024 } };
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
const PICTURED_SEEDS: TourSeeds = { run: 144, battle: 146, reward: 242 };
const SLOWEST_FRAME_MS = 120_000;

type ShotSet = (studio: Studio) => Promise<void>;

/** Pictures of the real game, wherever `go` stops. */
function screens(
  window: BrowserContextOptions,
  go: (page: Page, url: string, visit: Visit) => Promise<void>,
): ShotSet {
  return async ({ browser, url, folder }) => {
    const page = await browser.newPage(window);
    makePatient(page);
    await go(page, url, async (name) => {
      // The tours play by keyboard, but a phone's pictures should show a phone's prompts.
      if (window.hasTouch)
        await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
      const wasBlind = await page.evaluate<boolean>('window.isBlind === true');
      await setBlind(page, false);
      await page.screenshot({
        path: `${folder}/${name}.png`,
        animations: 'disabled',
        timeout: SLOWEST_FRAME_MS,
      });
      await setBlind(page, wasBlind);
    });
    await page.close();
  };
}

/** Sheets that a script draws in a blank page, the size of one cell. `calls` are by file name. */
function sheets(
  script: string,
  [width, height]: [number, number],
  calls: (readonly [string, string])[],
): ShotSet {
  return async ({ browser, folder }) => {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.evaluate(await bundleForPage(`tools/shots/${script}.ts`, 'sheets'));
    for (const [name, call] of calls)
      await writeFile(
        `${folder}/${name.replace('/', '-')}.png`,
        await page.evaluate<string>(`sheets.${call}`),
        'base64',
      );
    await page.close();
  };
}

async function goThroughRun(page: Page, url: string, visit: Visit): Promise<void> {
  await openTour(page, url, { quality: 'high' });
  await tour(page, visit);
}

function goThroughDescent(page: Page, url: string, visit: Visit): Promise<void> {
  return tourDescent(page, url, visit, { quality: 'high' }, PICTURED_SEEDS);
}

function goThroughDepths(page: Page, url: string, visit: Visit): Promise<void> {
  return tourDepths(page, url, visit, { quality: 'high' });
}

async function goThroughStormMenus(page: Page, url: string, visit: Visit): Promise<void> {
  await openStorm(page, url, { quality: 'high' });
  await tourStormMenus(page, visit);
}

function goThroughStormFights(quality: 'low' | 'high', reel: Reel) {
  return async (page: Page, url: string, visit: Visit) => {
    await openStorm(page, url, { quality });
    await choose(page, 'Storm', 'Begin');
    await tourStormFights(page, visit, reel);
  };
}

async function goThroughDuel(page: Page, url: string, visit: Visit): Promise<void> {
  await tourDuelPages(page, url, visit);
  await tourDuelFight(page, visit);
}

/** For the files under the folder that `SOULSHIFT_PATTERNS` names, or else the game's examples. */
function bulletmlStrips(): (readonly [string, string])[] {
  const folder = process.env.SOULSHIFT_PATTERNS ?? 'renderer/modes/run/workshop/examples';
  return filesUnder(folder)
    .filter((path) => kindOf(path) === 'pattern')
    .map((path) => {
      const name = relative(folder, path).replaceAll(sep, '-');
      const source = decodePattern(readFileSync(path));
      return [name, `importedStrip(...${JSON.stringify([name, source])})`];
    });
}

const STORM_KITS = [...HEROES, ...INVADERS, ...BOSSES];
const SETS: Record<string, ShotSet> = {
  desktop: screens(DESKTOP, goThroughRun),
  phone: screens(PHONE, goThroughRun),
  moves: sheets(
    'puppet-sheet-page',
    [260, 240],
    [['roster', 'roster()'], ...ENEMIES.map(({ id }) => [id, `moves('${id}')`] as const)],
  ),
  patterns: sheets(
    'pattern-strip-page',
    [400, 290],
    PATTERNS.map(({ id }) => [id, `strip('${id}')`]),
  ),
  descent: screens(DESKTOP, goThroughDescent),
  'descent-phone': screens(PHONE, goThroughDescent),
  'descent-deep': screens(DESKTOP, goThroughDepths),
  'descent-deep-phone': screens(PHONE, goThroughDepths),
  'descent-boss': (studio) => drawBossSheets(0, studio),
  'descent-minder': (studio) => drawBossSheets(1, studio),
  'descent-seamstress': (studio) => drawBossSheets(2, studio),
  'descent-patterns': sheets(
    'descent-strip-page',
    [400, 290],
    OWN_WAVES.map(({ pattern }, index) => [pattern.id, `strip(${index})`]),
  ),
  'descent-relics': drawRelicSheets,
  bulletml: sheets('pattern-strip-page', [400, 290], bulletmlStrips()),
  workshop: screens(DESKTOP, tourWorkshop),
  'workshop-phone': screens(PHONE, tourWorkshop),
  'storm-menus': screens(DESKTOP, goThroughStormMenus),
  'storm-phone': screens(PHONE, goThroughStormMenus),
  'storm-fights': screens(DESKTOP, goThroughStormFights('high', FIGHT_REEL)),
  'storm-ghost': screens(DESKTOP, goThroughStormFights('high', GHOST_REEL)),
  'storm-ghost-low': screens(DESKTOP, goThroughStormFights('low', GHOST_REEL)),
  'storm-low': screens(DESKTOP, goThroughStormFights('low', FIGHT_REEL)),
  'storm-attacks': sheets(
    'move-sheet-page',
    [250, 250],
    [['cast', 'cast()'], ...STORM_KITS.map(({ id }) => [id, `attacks('${id}')`] as const)],
  ),
  'storm-moves': sheets(
    'move-sheet-page',
    [250, 250],
    STORM_KITS.filter(({ id }) => !id.endsWith('/boss')).map(({ id }) => [
      id,
      `commonMoves('${id}')`,
    ]),
  ),
  'duel-desktop': screens(DESKTOP, goThroughDuel),
  'duel-tablet': screens(TABLET, goThroughDuel),
  'duel-phone': screens(PHONE, goThroughDuel),
  'journey-screens': screens(DESKTOP, tourJourney(['story', 'tabs', 'fight'])),
  'journey-phone': screens(PHONE, tourJourney(['story', 'tabs', 'fight', 'moments'])),
  'journey-large': screens(
    PHONE,
    tourJourney(['tabs', 'fight'], { quality: 'low', textSize: 150 }),
  ),
  'journey-moments': screens(DESKTOP, tourJourney(['moments', 'forms'])),
  'journey-low': screens(DESKTOP, tourJourney(['moments'], { quality: 'low' })),
  'journey-moves': sheets(
    'journey-sheet-page',
    [250, 250],
    [
      ['cast', 'cast()'],
      ['party', "moves('party')"],
      ['foes', "moves('foes')"],
    ],
  ),
  'duel-moments': sheets(
    'duel-sheet-page',
    [1280, 720],
    Object.keys(MOMENTS).map((name) => [name, `moment('${name}')`]),
  ),
  'duel-moves': sheets(
    'duel-sheet-page',
    [250, 250],
    [
      ...['gear', 'abilities', 'manoeuvres'].map((name) => [name, `${name}()`] as const),
      ...WEAPON_CLASSES.map(({ id }) => [id, `attacks('${id}')`] as const),
      ...Object.keys(SCHOOLS).map((school) => [school, `kicks('${school}')`] as const),
    ],
  ),
};

const asked = process.argv.slice(2);
const unknown = asked.find((set) => !Object.hasOwn(SETS, set));
if (unknown) {
  console.error(
    `There is no set of shots called "${unknown}". Choose from: ${Object.keys(SETS).join(', ')}.`,
  );
  process.exit(1);
}

await buildGame();
const { url, server } = await serveWebBuild(0);
const browser = await launchChromium();
try {
  for (const set of asked.length > 0 ? asked : Object.keys(SETS)) {
    const folder = `shots/${set}`;
    await mkdir(folder, { recursive: true });
    await SETS[set]({ browser, url, folder });
    console.log(`Wrote ${folder}/`);
  }
} finally {
  await browser.close();
  await server.close();
}
