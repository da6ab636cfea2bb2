// Presses that come too soon on purpose. Each carries its own time, as a device's events do, so they
// are as far apart as they say however slow the machine is.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Point } from '../../game/core/maths';
import { waitForGuard } from './patience';

const HOLD_MS = 50;
/**
 * `Date.now()` is rounded down, and the page keeps another clock. So a press that is stamped the moment
 * that the guard opens can seem to have come just before, and is then dropped with its double.
 */
const CLOCK_SLACK_MS = 20;

/** Sends one half of a press, which happened at `timestamp`, in seconds since 1970. */
export type Stroke = (isDown: boolean, timestamp: number) => Promise<unknown>;

export async function strokesOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return {
    mouse:
      (at: Point): Stroke =>
      (isDown, timestamp) =>
        session.send('Input.dispatchMouseEvent', {
          type: isDown ? 'mousePressed' : 'mouseReleased',
          button: 'left',
          clickCount: 1,
          timestamp,
          ...at,
        }),
    touch:
      (at: Point): Stroke =>
      (isDown, timestamp) =>
        session.send('Input.dispatchTouchEvent', {
          type: isDown ? 'touchStart' : 'touchEnd',
          touchPoints: isDown ? [at] : [],
          timestamp,
        }),
    key:
      (code: string): Stroke =>
      (isDown, timestamp) =>
        session.send('Input.dispatchKeyEvent', {
          type: isDown ? 'rawKeyDown' : 'keyUp',
          code,
          timestamp,
        }),
  };
}

/** Whole presses, `gapMs` from one going down to the next. */
export async function pressInTurn(
  strokes: readonly Stroke[],
  gapMs: number,
  start = Date.now() + CLOCK_SLACK_MS,
): Promise<void> {
  for (const [index, stroke] of strokes.entries()) {
    for (const isDown of [true, false]) {
      const time = start + index * gapMs + (isDown ? 0 : Math.min(HOLD_MS, gapMs));
      await sleep(Math.max(0, time - Date.now()));
      await stroke(isDown, time / 1000);
    }
  }
}

/** The first press counts. */
export async function mash(page: Page, code: string, times: number, gapMs = 150): Promise<void> {
  const { key } = await strokesOn(page);
  await waitForGuard(page, 'confirm', 'back');
  await pressInTurn(Array(times).fill(key(code)), gapMs);
}
