// Storm's screens, and moments of real play.

import type { Page } from '@playwright/test';
import { MEMORIAL } from '../../../game/storm/content/maps';
import type { FightEvent } from '../../../game/storm/events';
import type { Fight, Fighter } from '../../../game/storm/fight';
import { gap } from '../../../game/storm/ground';
import { TUTORIAL_SETUP } from '../../../game/storm/progress/progress';
import { fighterById } from '../../../game/storm/rules/fighter';
import { GHOST_COOLDOWN_TICKS } from '../../../game/storm/rules/ghost';
import { STORM_ACTIONS } from '../../../renderer/modes/storm/input/controls';
import type { Settings } from '../../../renderer/platform/settings';
import { choose, waitForGraphics, waitForScreen } from '../game-page';
import { onKeys, Performance } from '../perform';
import { setBlind } from '../sparing';
import { advance, SEEDED_CLOCK_SCRIPT } from '../stepped-clock';
import { storageScript } from '../storage';
import type { Visit } from '../tour';
import { setSeed } from './menus';
import { pupil } from './players';
import { record } from './recording';
import {
  CASTLE_BATTLE,
  CASTLE_DUEL,
  CASTLE_WON_SAVE,
  choicesFor,
  ISLAND_BATTLE,
  NEW_SAVE,
  recordWin,
  type Script,
} from './scripts';

/** Says whether a tick is the one, and then how many ticks later to look. */
type Moment = readonly [isNow: (fight: Fight, player: Fighter) => boolean, later: number];

/** Cloth and trails need the last few ticks one at a time. */
const RUN_UP_TICKS = 24;

function sideOn(player: Fighter, other: Fighter): boolean {
  return Math.abs(player.z - other.z) < Math.abs(player.x - other.x) * 0.6;
}

function blow(
  kind: 'hit' | 'parried',
  test: (event: FightEvent, fight: Fight) => boolean = () => true,
): Moment[0] {
  return (fight, player) =>
    fight.events.some(
      (event) =>
        event.kind === kind &&
        (kind === 'hit' ? event.attackerId : event.victimId) === player.id &&
        sideOn(
          player,
          fighterById(fight, kind === 'hit' ? event.victimId : event.attackerId) ?? player,
        ) &&
        test(event, fight),
    );
}

function bossSwing(form: number): Moment {
  const isSwinging = ({ fighters }: Fight, player: Fighter) =>
    fighters.some(
      (each) =>
        each.rank === 'boss' &&
        each.form === form &&
        each.action.kind === 'attack' &&
        each.action.tick === each.action.move.startUp &&
        sideOn(player, each),
    );
  return [isSwinging, 3];
}

const BOSS_ARRIVES: Moment = [({ fighters }) => fighters.some(({ rank }) => rank === 'boss'), 170];
const isInGhost = ({ ghost }: Fighter) => ghost > 0 && ghost < 420;

/** A leaping finisher into the wind, from far enough south that the whole gate is behind it. */
const GHOST_KILL: Moment = [
  (fight, player) =>
    isInGhost(player) &&
    Math.abs(player.x) < 4.6 &&
    player.z > 2 &&
    player.action.kind === 'attack' &&
    player.action.technique === player.kit.finishers?.[2] &&
    fight.events.some(
      (event) =>
        event.kind === 'hit' && event.attackerId === player.id && event.at[0] < player.x - 0.6,
    ),
  14,
];

/** Fights in the order that they are played, each with its moments by name. */
export type Reel = readonly (readonly [Script, Record<string, Moment>])[];

export const GHOST_REEL: Reel = [
  [
    CASTLE_BATTLE,
    {
      'castle-ghost': GHOST_KILL,
      'wide-ghost': [
        (_, player) =>
          isInGhost(player) && player.action.kind === 'free' && player.action.tick > 50,
        0,
      ],
    },
  ],
  [
    ISLAND_BATTLE,
    {
      'island-ghost': [(fight, player) => isInGhost(player) && blow('hit')(fight, player), 10],
      'heron-ghost': [
        (fight, player) =>
          isInGhost(player) &&
          blow(
            'hit',
            (event) => event.kind === 'hit' && fighterById(fight, event.victimId)?.rank === 'boss',
          )(fight, player),
        9,
      ],
    },
  ],
];

export const FIGHT_REEL: Reel = [
  [
    CASTLE_DUEL,
    {
      'duel-intro': [() => true, 50],
      'duel-cut': [
        blow(
          'hit',
          (_, { fighters }) => fighters[0].ghost === 0 && fighters[1].action.kind === 'stagger',
        ),
        7,
      ],
      'duel-parry': [blow('parried'), 2],
    },
  ],
  [
    CASTLE_BATTLE,
    {
      'castle-four': [blow('hit'), 7],
      'castle-crowd': [
        (fight, player) =>
          fight.round === 2 &&
          fight.phaseTick > 170 &&
          fight.phase === 'fight' &&
          player.ghost === 0,
        7,
      ],
      'khan-arrives': BOSS_ARRIVES,
      'khan-phase-2': bossSwing(1),
      'khan-phase-3': bossSwing(2),
    },
  ],
  [
    ISLAND_BATTLE,
    {
      'island-four': [blow('hit'), 7],
      'island-memorial': [(_, player) => gap(player, MEMORIAL) < 6 && player.ghost === 0, 20],
      'heron-poison': [
        ({ clouds, fighters }, player) =>
          clouds.some((cloud) => cloud.ticks > 60 && gap(cloud, player) < 3) &&
          sideOn(player, fighters[4]),
        1,
      ],
      'heron-doubles': [({ fighters }) => fighters.some(({ rank }) => rank === 'double'), 50],
    },
  ],
];

export async function openStorm(
  page: Page,
  url: string,
  settings: Partial<Settings>,
): Promise<void> {
  await page.addInitScript(SEEDED_CLOCK_SCRIPT + storageScript(NEW_SAVE, settings));
  await page.goto(url);
  await waitForGraphics(page);
  await page.keyboard.press('Space');
  await choose(page, 'Realms');
}

export async function tourStormMenus(page: Page, visit: Visit): Promise<void> {
  const stops = {
    title: 'Storm',
    mode: 'Begin',
    map: 'One on one',
    team: 'Castle',
    fighter: 'Blue',
  };
  await setBlind(page, false);
  await advance(page, 60);
  await visit('realms');
  await setBlind(page, true);
  for (const [screen, button] of Object.entries(stops)) {
    await choose(page, button);
    await waitForScreen(page, `storm/${screen}`);
    await advance(page, 80);
    await visit(screen);
  }
  await choose(page, 'Ren', 'Suzu');
  await advance(page, 60);
  await visit('difficulty');
  await choose(page, 'Back', 'Back', 'Back', 'Back', 'Back', 'Two players');
  await visit('join');
  await choose(page, 'Back', 'Tutorial');
  const lesson = new Performance(page, record(TUTORIAL_SETUP, [pupil]), [
    onKeys(page, STORM_ACTIONS),
  ]);
  await lesson.playTo(30);
  await visit('tutorial');
  await lesson.playTo(record(TUTORIAL_SETUP, [pupil]).frames.length + 150);
  await visit('outcome');
  await choose(page, 'Continue');
}

/** From the mode screen. The castle is won on the way, which opens the island. */
export async function tourStormFights(page: Page, visit: Visit, reel: Reel): Promise<void> {
  let save = NEW_SAVE;
  for (const [script, moments] of reel) {
    let ticks = new Map<string, number>();
    const recording = recordWin(save, script, () => {
      ticks = new Map();
      const onTick = (fight: Fight) => {
        const player = fight.fighters.find(({ seat }) => seat === 0);
        for (const [name, [isNow, later]] of Object.entries(moments))
          if (
            player &&
            !ticks.has(name) &&
            (player.ghost === 0 && player.ghostCooldown < GHOST_COOLDOWN_TICKS - 30) !==
              name.endsWith('ghost') &&
            isNow(fight, player)
          )
            ticks.set(name, fight.tick + later);
      };
      return { onTick, isContent: () => ticks.size === Object.keys(moments).length };
    });

    await setSeed(page, recording.setup);
    await choose(page, script.mode === 'duel' ? 'One on one' : 'Battle', ...choicesFor(script));
    const performance = new Performance(page, recording, [onKeys(page, STORM_ACTIONS)]);
    for (const [name, tick] of [...ticks].sort(([, a], [, b]) => a - b)) {
      await performance.playTo(tick - RUN_UP_TICKS);
      await performance.playTo(tick, 1);
      await visit(name);
    }
    await performance.playTo(recording.frames.length + 150);
    await choose(page, 'Continue');
    if (script === CASTLE_BATTLE) save = CASTLE_WON_SAVE;
  }
}
