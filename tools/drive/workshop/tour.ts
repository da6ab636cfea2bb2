import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import type { Fight } from '../../../game/storm/fight';
import { STORM_ACTIONS } from '../../../renderer/modes/storm/input/controls';
import { choose, waitForScreen } from '../game-page';
import { onKeys, Performance } from '../perform';
import { advance } from '../stepped-clock';
import { setSeed } from '../storm/menus';
import { CASTLE_DUEL, choicesFor, NEW_SAVE, recordWin } from '../storm/scripts';
import { openStorm } from '../storm/tour';
import type { Visit } from '../tour';
import { mannequin } from './mannequin';

const BROKEN =
  '<bulletml>\n<action label="top">\n<actionRef label="spiral"/>\n</action></bulletml>';

export async function dropOnWindow(page: Page, name: string, content: Buffer | string) {
  await page.evaluate(
    ([fileName, base64]) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], fileName));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, Buffer.from(content).toString('base64')],
  );
}

/** Drops a file on the window, and gives the dialog that says how it went. */
export async function dropFile(page: Page, name: string, content: Buffer | string) {
  await dropOnWindow(page, name, content);
  const notice = page.getByRole('dialog', { name: /imported/i });
  await notice.waitFor();
  return notice;
}

async function tourPatterns(page: Page, look: (name: string, ticks: number) => Promise<void>) {
  await choose(page, 'Patterns');
  await dropFile(page, 'Broken.xml', BROKEN);
  await look('refusal', 1);
  await choose(page, 'OK');
  await look('patterns', 1);
  await choose(page, 'Dandelions');
  await look('pattern', 280);
  await choose(page, 'Practise');
  await waitForScreen(page, 'run/battle');
  await advance(page, 1);
  await page.keyboard.press('Space');
  await look('practice', 300);
  await page.keyboard.press('Escape');
  await choose(page, 'Leave', 'Back');
  await waitForScreen(page, 'workshop/patterns');
  await choose(page, 'Back');
}

/** The first of the player's blows to land that is seen from the side of the sword arm. */
async function tourFight(page: Page, visit: Visit): Promise<void> {
  let moment = 0;
  const recording = recordWin(NEW_SAVE, CASTLE_DUEL, () => {
    moment = 0;
    const onTick = ({ events, fighters: [own, foe], tick }: Fight) => {
      const isSideOn = Math.abs(own.z - foe.z) < (foe.x - own.x) * 0.7;
      const lands = events.some((event) => event.kind === 'hit' && event.attackerId === own.id);
      if (!moment && lands && isSideOn && own.ghost === 0) moment = tick + 4;
    };
    return { onTick, isContent: () => moment > 0 };
  });
  await choose(page, 'Realms', 'Storm', 'Begin');
  await setSeed(page, recording.setup);
  await choose(page, 'One on one', ...choicesFor(CASTLE_DUEL));
  const performance = new Performance(page, recording, [onKeys(page, STORM_ACTIONS)]);
  await performance.playTo(50);
  await visit('fight-opening');
  await performance.playTo(moment - 16);
  await performance.playTo(moment, 1);
  await visit('fight-slash');
}

/** With the model that `SOULSHIFT_MODEL` names, or else the mannequin. */
export async function tourWorkshopScreens(page: Page, url: string, visit: Visit): Promise<void> {
  const path = process.env.SOULSHIFT_MODEL;
  const name = path ? basename(path) : 'Mannequin.glb';
  const look = async (stop: string, ticks: number) => {
    await advance(page, ticks);
    await visit(stop);
  };
  await openStorm(page, url, { quality: 'high' });
  await choose(page, 'Back');
  await look('menu', 30);
  await choose(page, 'Workshop');
  await look('workshop', 1);
  await tourPatterns(page, look);

  await choose(page, 'Characters');
  await dropFile(page, name, path ? readFileSync(path) : mannequin());
  await choose(page, 'OK', name, 'Raise Fights as');
  await look('character', 30);
  for (const [animation, ticks] of Object.entries({
    Run: 12,
    'Light attack': 14,
    Block: 30,
    Dying: 90,
  })) {
    const row = page.getByRole('slider', { name: animation, exact: true });
    if (!(await row.count())) continue;
    await row.focus();
    await look(`character-${animation.split(' ')[0].toLowerCase()}`, ticks);
  }
  await choose(page, 'Back');
  await waitForScreen(page, 'workshop/characters');
  await look('characters', 1);
  await choose(page, 'Back', 'Back');
}

export async function tourWorkshop(page: Page, url: string, visit: Visit): Promise<void> {
  await tourWorkshopScreens(page, url, visit);
  await tourFight(page, visit);
}
