// Every screen of the first act, at moments of a bot's run.

import type { Page } from '@playwright/test';
import type { Battle } from '../../../game/run/descent/battle';
import { actOf } from '../../../game/run/descent/content/acts';
import { EVENTS_OF } from '../../../game/run/descent/content/events/catalogue';
import type { Descent } from '../../../game/run/descent/descent';
import { linksOf } from '../../../game/run/descent/progress/inventory';
import { currentNode } from '../../../game/run/descent/progress/map';
import { patternOf } from '../../../game/run/descent/rules/waves';
import type { Settings } from '../../../renderer/platform/settings';
import type { Visit } from '../tour';
import { bestMoment } from './best-moment';
import { waitOutHold } from './play';
import { recordTour, SKILLED } from './recorded-runs';
import { DIAGONAL, recordRun } from './recording';
import { DescentVisitor } from './visitor';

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

/** Each event of the act that a run is in, by the name of its picture. */
export function eventsOf(descent: Descent): Record<string, Descent> {
  return Object.fromEntries(
    EVENTS_OF[actOf(descent).id].map(({ id }) => [
      `event-${id}`,
      { ...descent, place: { kind: 'event', eventId: id, receipt: null } },
    ]),
  );
}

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
  const { legs } = recordTour(DIAGONAL.keys, 'onward', seeds?.run);
  const at = (kind: string, seed?: number) =>
    (seed ? recordRun(seed, DIAGONAL.keys, () => SKILLED, 0).legs : legs)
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
    ...eventsOf(event),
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
