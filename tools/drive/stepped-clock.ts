import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../game/core/time';

/** Frames still come, but the time that they carry only moves when `advance` moves it. */
export const STEPPED_CLOCK_SCRIPT = `{
  const request = requestAnimationFrame;
  window.steppedNow = 0;
  window.requestAnimationFrame = (callback) => request(() => callback(window.steppedNow));
}`;

/** The most that the game's loop takes in one frame without slowing down. */
const TICKS_PER_FRAME = 4;

export async function advance(page: Page, ticks: number): Promise<void> {
  for (let left = ticks; left > 0; left -= TICKS_PER_FRAME) {
    const milliseconds = (Math.min(left, TICKS_PER_FRAME) * 1000) / TICKS_PER_SECOND;
    await page.evaluate(`window.steppedNow += ${milliseconds}; new Promise(requestAnimationFrame)`);
  }
}
