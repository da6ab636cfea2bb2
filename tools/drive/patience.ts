// The game drops a press that comes sooner than a player could have meant it, and scripts are that
// quick all the time. These wait for as long as the game says, which is mostly not at all.

import type { Keyboard, Locator, Page } from '@playwright/test';
import type { Choice } from '../../renderer/ui/press-guard/key-guard';
import type { Waits } from '../../renderer/ui/press-guard/press-guard';

const KEY_CHOICES: Partial<Record<string, Choice>> = {
  Space: 'confirm',
  Enter: 'confirm',
  Escape: 'back',
};

/** Gives a promise, in the page, that presses of these kinds count. */
export function guardScript(kinds: readonly (keyof Waits)[]): string {
  return `(async () => {
    const left = () => Math.max(...${JSON.stringify(kinds)}.map((kind) => window.probePressGuard?.()[kind] ?? 0));
    while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
  })()`;
}

export async function waitForGuard(page: Page, ...kinds: (keyof Waits)[]): Promise<void> {
  await page.evaluate(guardScript(kinds));
}

const patient = new WeakSet<object>();

function makeLocatorsPatient(locators: Locator): void {
  for (const name of ['click', 'tap'] as const) {
    const press = locators[name];
    locators[name] = async function (this: Locator, options) {
      await this.waitFor({ timeout: options?.timeout });
      await waitForGuard(this.page(), 'pointer');
      await press.call(this, options);
    };
  }
}

function makeKeysPatient(page: Page): void {
  const press: Keyboard['press'] = page.keyboard.press.bind(page.keyboard);
  page.keyboard.press = async (key, options) => {
    const choice = KEY_CHOICES[key];
    if (choice) await waitForGuard(page, choice);
    await press(key, options);
  };
}

/**
 * From now on `keyboard.press`, and any locator's `click` and `tap`, wait until they count. Playwright
 * has no hook for that, so they are wrapped. To press too soon on purpose, use `mouse`, `touchscreen`,
 * or `keyboard.down` and `up`.
 */
export function makePatient(page: Page): Page {
  const locators: Locator = Object.getPrototypeOf(page.locator('body'));
  if (!patient.has(locators)) makeLocatorsPatient(locators);
  if (!patient.has(page)) makeKeysPatient(page);
  patient.add(locators).add(page);
  return page;
}
