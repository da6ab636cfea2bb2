import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../game/core/time';

/**
 * Frames still come, but the time that they carry only moves when it is told to. `stepFrame` runs a
 * frame at once. While `isBlind` is set, everything is done but the painting of pixels.
 */
export const STEPPED_CLOCK_SCRIPT = `{
  const request = requestAnimationFrame;
  let due = [];
  let isRequested = false;
  window.steppedNow = 0;
  window.stepFrame = (milliseconds) => {
    window.steppedNow += milliseconds;
    document.documentElement.style.opacity = window.isBlind ? 0 : '';
    for (const callback of due.splice(0)) callback(window.steppedNow);
  };
  window.requestAnimationFrame = (callback) => {
    if (!isRequested) request(() => { isRequested = false; stepFrame(0); });
    isRequested = true;
    due.push(callback);
    return 0;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'blitFramebuffer', 'drawArrays', 'drawElements', 'drawElementsInstanced']) {
    const paint = gl[name];
    gl[name] = function (...args) { if (!window.isBlind) paint.apply(this, args); };
  }
}`;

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

export async function setBlind(page: Page, isBlind: boolean): Promise<void> {
  await page.evaluate(`window.isBlind = ${isBlind}; new Promise(requestAnimationFrame)`);
}
