// Every screen of the Descent, at moments of a bot's run.

import type { Page } from '@playwright/test';
import { NO_INPUT } from '../../../game/core/input-frame';
import { freshSave } from '../../../game/profile/save';
import { checkpointOf } from '../../../game/run/checkpoint';
import type { Battle } from '../../../game/run/descent/battle';
import type { Style } from '../../../game/run/descent/bots/battle-bot';
import { EVENTS } from '../../../game/run/descent/content/events/catalogue';
import type { Descent } from '../../../game/run/descent/descent';
import { linksOf } from '../../../game/run/descent/progress/inventory';
import { currentNode } from '../../../game/run/descent/progress/map';
import { changeProgress, withCheckpoint } from '../../../game/run/descent/progress/progress';
import { patternOf } from '../../../game/run/descent/rules/waves';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { RUN_ACTIONS } from '../../../renderer/modes/run/input/controls';
import type { Settings } from '../../../renderer/platform/settings';
import { waitForGraphics, waitForScreen } from '../game-page';
import { type Hand, onKeys } from '../perform';
import { SEEDED_CLOCK_SCRIPT } from '../stepped-clock';
import { storageScript } from '../storage';
import type { Visit } from '../tour';
import { bestMoment } from './best-moment';
import { performanceOf, resumeBattle, waitForBattle, waitOutHold } from './play';
import { DIAGONAL, recordBattle, recordRun, recordTour, SKILLED } from './recording';

/** A battle is taken up this long before the moment, so that all that is in the air is there. */
const LEAD_IN_TICKS = 100;

/** Opens the Descent on any run, as a player does who comes back to it. */
export class DescentVisitor {
  private isOpen = false;
  private readonly hand: Hand;

  constructor(
    private readonly page: Page,
    private readonly url: string,
    private readonly settings: Partial<Settings>,
  ) {
    this.hand = onKeys(page, RUN_ACTIONS);
  }

  async open(current: Descent | null): Promise<void> {
    const { page } = this;
    const save = changeProgress(freshSave([RUN_SECTION]), { current, runs: 1 });
    if (!this.isOpen) await page.addInitScript(SEEDED_CLOCK_SCRIPT);
    if (!this.isOpen) await page.goto(this.url);
    this.isOpen = true;
    // A key that was left down would only repeat.
    await this.hand(NO_INPUT);
    await page.evaluate(storageScript(save, this.settings));
    await page.reload();
    await waitForGraphics(page);
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Descent' }).dispatchEvent('click');
    await waitForScreen(page, `descent/${current?.place.kind ?? 'camp'}`);
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  }

  /**
   * Plays a run's battle up to the first tick at which `isThere`, or `early` ticks short of it. Gives
   * a way to play on by so many ticks, or null if the bot never gets there.
   */
  async reach(
    descent: Descent,
    isThere: (battle: Battle) => boolean,
    style: Style = SKILLED,
    early = 0,
  ) {
    const { page } = this;
    const found = recordBattle(descent, style, DIAGONAL.keys, isThere);
    if (!isThere(found.recorder.state)) return null;
    let tick = found.frames.length - early;
    // The turn's menu does not outlast a restart, so the battle is never taken up inside one.
    const isStart = ({ state }: Battle) =>
      state.tick >= tick - LEAD_IN_TICKS && (state.step.kind !== 'choose' || state.stepTick === 0);
    const { recorder } = recordBattle(descent, style, DIAGONAL.keys, isStart);
    await this.open(withCheckpoint(descent, checkpointOf(recorder, false)));
    await waitForBattle(page);
    const whole = recordBattle(descent, style, DIAGONAL.keys);
    const performance = performanceOf(page, whole, this.hand, await resumeBattle(page));
    await performance.playTo(tick, 1);
    return (ticks: number) => {
      tick += ticks;
      return performance.playTo(tick, 1);
    };
  }
}

export const inWave = (id: string, tick: number) => (battle: Battle) =>
  battle.state.step.kind === 'dodge' &&
  patternOf(battle).id === id &&
  battle.state.stepTick >= tick;

const inStep =
  (kind: string, tick: number) =>
  ({ state }: Battle) =>
    state.step.kind === kind && state.stepTick >= tick;

/** The relic in the middle of its offer works with one that is held. */
const hasLinks = ({ place, relics }: Descent) =>
  place.kind === 'reward' && linksOf(place.offer[1].id, relics).length > 0;

const isAtFork = (descent: Descent) => (currentNode(descent)?.next.length ?? 0) > 1;

/** One run seldom has both a battle and a reward that are worth a picture, so each may have its own. */
export type TourSeeds = Record<'run' | 'battle' | 'reward', number>;

export async function tourDescent(
  page: Page,
  url: string,
  visit: Visit,
  settings: Partial<Settings> = { quality: 'low' },
  seeds?: TourSeeds,
) {
  const visitor = new DescentVisitor(page, url, settings);
  const { legs, end } = recordTour(DIAGONAL.keys, 'felled', seeds?.run);
  const at = (kind: string, seed?: number) =>
    (seed ? recordRun(seed, DIAGONAL.keys, () => SKILLED).legs : legs)
      .map(({ before }) => before)
      .filter(({ place }) => place.kind === kind);
  const [boss, ...others] = at('battle').reverse();
  const rewards = at('reward', seeds?.reward).reverse();
  const [crowded] = at('battle', seeds?.battle)
    .filter((each) => currentNode(each)?.kind === 'battle')
    .map((each) => bestMoment(each, () => true))
    .sort((a, b) => b.worth - a.worth);
  const battle = crowded.descent;
  const inPhase = (phase: number) =>
    bestMoment(boss, ({ state }) => state.bossPhase === phase && state.stepTick < 300).isThere;
  const [event] = at('event');
  const stills: Record<string, Descent | null> = {
    camp: null,
    map: at('map').slice(1).find(isAtFork) ?? at('map')[0],
    reward: rewards.find(hasLinks) ?? rewards[0],
    shop: at('shop')[0],
    rest: { ...boss, hp: 20, place: { kind: 'rest' } },
    ...Object.fromEntries(
      EVENTS.map(({ id }) => [
        `event-${id}`,
        { ...event, place: { kind: 'event', eventId: id, receipt: null } },
      ]),
    ),
    'result-won': end,
    'result-died': recordTour(DIAGONAL.keys, 'died').end,
  };
  for (const [name, descent] of Object.entries(stills)) {
    await visitor.open(descent);
    await waitOutHold(page);
    await visit(name);
  }
  const moments: [string, Descent, (battle: Battle) => boolean][] = [
    ['battle', battle, crowded.isThere],
    ['battle-turn', battle, inStep('choose', 16)],
    ['battle-strike', others.at(-1) ?? boss, inStep('aim', 36)],
    ['battle-art', boss, inStep('art', 90)],
    ['boss-1', boss, inPhase(0)],
    ['boss-2', boss, inPhase(1)],
    ['boss-3', boss, inPhase(2)],
  ];
  for (const [name, descent, isThere] of moments) {
    if (!(await visitor.reach(descent, isThere))) throw new Error(`The bot never gets to ${name}`);
    await visit(name);
  }
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor();
  await visit('battle-paused');
}
