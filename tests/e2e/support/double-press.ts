// A player whose presses come in twos, with a mouse at a desk and with a thumb on a phone.

import { waitFrames } from '../../../tools/drive/game-page';
import { pressInTurn, strokesOn } from '../../../tools/drive/hasty';
import { waitForGuard } from '../../../tools/drive/patience';
import { TICK_MILLISECONDS, TICKS_PER_FRAME } from '../../../tools/drive/stepped-clock';
import { test as base, button, expect } from './fixtures';

const WINDOWS = {
  mouse: { viewport: { width: 1280, height: 720 } },
  touch: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
};
/** Taken in turn. */
const GAPS_MS = [300, 150, 225];
const LATE_MS = 150;
/** A sliver of overlap may be all rounded corner. */
const CORNER_PIXELS = 12;

/** The middle of a box, or of the part of it that will have `beneath` under it. */
export function middleOf(box, beneath = box) {
  const middle = (axis, size) => {
    const from = Math.max(box[axis], beneath[axis]);
    const to = Math.min(box[axis] + box[size], beneath[axis] + beneath[size]);
    return to - from > CORNER_PIXELS ? (from + to) / 2 : box[axis] + box[size] / 2;
  };
  return { x: middle('x', 'width'), y: middle('y', 'height') };
}

async function handOn(page, device) {
  const strokeAt = (await strokesOn(page))[device];
  let count = 0;
  /** A string is the start of a button's name, in the topmost dialog if there is one. */
  async function boxOf(target) {
    const dialog = page.getByRole('dialog').last();
    const within = (await dialog.count()) ? dialog : page;
    const locator =
      typeof target === 'string' ? button(within, new RegExp(`^${target}`)).first() : target;
    await locator.scrollIntoViewIfNeeded();
    return locator.boundingBox();
  }
  async function press(spot, times, start) {
    await pressInTurn(Array(times).fill(strokeAt(spot)), GAPS_MS[count++ % GAPS_MS.length], start);
    // A tap's click follows its release.
    await waitFrames(page);
    await waitForGuard(page, 'pointer');
  }
  async function pressOn(target, times, beneath) {
    await waitForGuard(page, 'pointer');
    const spot = middleOf(await boxOf(target), beneath);
    await waitForGuard(page, 'pointer');
    await press(spot, times);
  }
  return {
    device,
    boxOf,
    once: (target) => pressOn(target, 1),
    twice: (target, beneath) => pressOn(target, 2, beneath),
    often: pressOn,
    /** Runs the clock until `selector` is there, and presses on it as if for what it replaced. */
    async late(selector, times = 1) {
      await waitForGuard(page, 'pointer');
      const { time, box } = await page.evaluate(
        async ([wanted, frameMs]) => {
          while (!document.querySelector(wanted)) {
            window.stepFrame(frameMs);
            await new Promise((resolve) => setTimeout(resolve));
          }
          const place = document.querySelector(wanted).getBoundingClientRect().toJSON();
          return { time: Date.now(), box: place };
        },
        [selector, TICKS_PER_FRAME * TICK_MILLISECONDS],
      );
      await press(middleOf(box), times, time + LATE_MS);
    },
  };
}

export const test = base.extend({
  device: ['mouse', { option: true }],
  hand: async ({ page, device }, use) => use(await handOn(page, device)),
});

export function byEachDevice(declareTests) {
  for (const [device, window] of Object.entries(WINDOWS)) {
    test.describe(`by ${device}`, () => {
      test.use({ device, ...window });
      declareTests();
    });
  }
}

export async function expectQuestion(page, title) {
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(title);
}

export const expectNoQuestion = (page) => expect(page.getByRole('dialog')).toHaveCount(0);

/** From a running fight, with both presses doubled. */
export async function giveUp(page, hand) {
  await page.keyboard.press('Escape');
  await hand.twice('Give up');
  await expectQuestion(page, 'Give up?');
  await hand.twice('Give up');
  await expectNoQuestion(page);
}
