// Plays a recorded run into the real game.

import type { Locator, Page } from '@playwright/test';
import { NO_INPUT } from '../../../game/core/input-frame';
import { toTicks } from '../../../game/core/time';
import { relicById } from '../../../game/run/descent/content/relics/catalogue';
import { findChoice } from '../../../game/run/descent/progress/events';
import { openNodes } from '../../../game/run/descent/progress/map';
import { BUTTON } from '../../../game/run/fight';
import type { battleSnapshotOf } from '../../../renderer/modes/run/descent/battle/hosted-battle';
import { choose, probe, waitForScreen } from '../game-page';
import { type Hand, Performance, stepTo } from '../perform';
import type { Player } from './players';
import type { Leg } from './recording';

/** Longer than any battle's aftermath. */
const AFTERMATH_TICKS = toTicks(4);

export async function battleOf(page: Page) {
  return (await probe(page)).play as ReturnType<typeof battleSnapshotOf>;
}

/** A battle's clock waits until its stage is up. */
export async function waitForBattle(page: Page): Promise<void> {
  await waitForScreen(page, 'descent/battle');
  await page.locator('.descent-battle[aria-busy="false"]').waitFor({ state: 'attached' });
}

/** A reward and a result take no Confirm for their first moment. */
export async function waitOutHold(page: Page): Promise<void> {
  const held = page.locator(':is(.reward, .descent-result) [aria-disabled="true"]');
  await held.first().waitFor({ state: 'detached' });
}

/** One that was broken off opens paused. Gives the tick that it is at. */
export async function resumeBattle(page: Page): Promise<number> {
  if ((await probe(page)).isPaused) await choose(page, 'Resume');
  await page.evaluate(`while (document.querySelector('.count-in:not([hidden])')) stepFrame(50)`);
  return (await battleOf(page)).state.tick;
}

function buttonFor(page: Page, { before, move }: Leg): Locator {
  const { place } = before;
  const named = (name: string | RegExp) => page.getByRole('button', { name });
  switch (move.kind) {
    case 'enter':
      return page
        .locator('.map-node[aria-disabled="false"]')
        .nth(openNodes(before).findIndex(({ id }) => id === move.nodeId));
    case 'take':
      return page.locator('.shrine', { hasText: relicById(move.id).name }).first();
    case 'buy':
      return named(new RegExp(`^${relicById(move.id).name}:`));
    case 'heal':
      return named('Marrow Tonic:');
    case 'temper':
      return named(`Temper ${relicById(move.id).name}`);
    case 'sleep':
      return named(/^Sleep/);
    case 'choose':
      return named(('eventId' in place && findChoice(place.eventId, move.id)?.label) || '');
    default:
      return page.locator(place.kind === 'event' ? '.tablet' : '.way-on');
  }
}

export function performanceOf(page: Page, { frames }: Pick<Leg, 'frames'>, hand: Hand, from = 0) {
  return new Performance(page, { frames: frames.map((frame) => [frame]) }, [hand], from);
}

/** Lets go, waits out the aftermath, and presses on. */
async function leaveBattle(page: Page, hand: Hand): Promise<void> {
  await hand(NO_INPUT);
  await stepTo(page, (await battleOf(page)).state.tick + AFTERMATH_TICKS);
  await hand({ ...NO_INPUT, held: BUTTON.act });
  await page.evaluate('stepFrame(0)');
  await hand(NO_INPUT);
}

/** Throws if a battle does not end in the very state that it did when it was recorded. */
export async function playLeg(page: Page, player: Player, leg: Leg): Promise<void> {
  await waitForScreen(page, `descent/${leg.before.place.kind}`);
  await waitOutHold(page);
  if (leg.move.kind === 'temper')
    await player.take(page.getByRole('button', { name: 'Temper a relic' }));
  if (leg.move.kind !== 'battle') {
    await player.take(buttonFor(page, leg));
    return;
  }
  await waitForBattle(page);
  const hand = await player.hand();
  await performanceOf(page, leg, hand, await resumeBattle(page)).playTo();
  const { hash, setup } = await battleOf(page);
  if (hash !== leg.moments.at(-1)?.hash)
    throw new Error(`The battle with ${setup.enemyId} went otherwise than it was recorded`);
  await leaveBattle(page, hand);
}
