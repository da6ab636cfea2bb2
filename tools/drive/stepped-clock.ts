import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../game/core/time';
import { BLIND_SCRIPT, SPARING_SCRIPT } from './sparing';

/** How often a frame comes when only the game's loop is waiting for one. */
const IDLE_MILLISECONDS = 200;

/**
 * Frames still come, but the time that they carry only moves when it is told to. `stepFrame` runs a
 * frame at once.
 */
export const STEPPED_CLOCK_SCRIPT = `if (!window.stepFrame) {
  const request = requestAnimationFrame;
  const due = [];
  let isRequested = false;
  const requestFrame = () => {
    if (!isRequested) request(() => { isRequested = false; stepFrame(0); });
    isRequested = true;
  };
  window.steppedNow = 0;
  window.stepFrame = (milliseconds) => {
    window.steppedNow += milliseconds;
    for (const callback of due.splice(0)) callback(window.steppedNow);
  };
  window.requestAnimationFrame = (callback) => {
    if (due.push(callback) > 1 || !window.isBlind) requestFrame();
    return 0;
  };
  setInterval(requestFrame, ${IDLE_MILLISECONDS});
} ${SPARING_SCRIPT}`;

/** For a page that has loaded. Its frames come in real time, unpainted, but so many times as long. */
export async function hurry(page: Page, times: number): Promise<void> {
  await page.evaluate(`${BLIND_SCRIPT} {
    const [request, since] = [requestAnimationFrame, performance.now()];
    window.requestAnimationFrame = (callback) => request((now) => callback(since + (now - since) * ${times}));
  } undefined`);
}

/** Before the page loads: a stepped clock, and no pixels. */
export const BLIND_CLOCK_SCRIPT = `${STEPPED_CLOCK_SCRIPT} window.isBlind = true;`;

/** The same, and every fresh seed is `window.seed`. */
export const SEEDED_CLOCK_SCRIPT = `${BLIND_CLOCK_SCRIPT}
  crypto.getRandomValues = (array) => array.fill(window.seed ?? 1);`;

export const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;
/** The most that the game's loop takes in one frame without slowing down. */
export const TICKS_PER_FRAME = 4;

export async function advance(page: Page, ticks: number): Promise<void> {
  await page.evaluate(`(async () => {
    for (let left = ${ticks}; left > 0; left -= ${TICKS_PER_FRAME}) {
      stepFrame(Math.min(left, ${TICKS_PER_FRAME}) * ${TICK_MILLISECONDS});
      await new Promise((resolve) => setTimeout(resolve));
    }
  })()`);
}
