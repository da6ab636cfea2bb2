// A player on each device: in a fight, and on the Descent's screens.

import { isDeepStrictEqual } from 'node:util';
import type { Locator, Page } from '@playwright/test';
import { Random } from '../../../game/core/random';
import { RUN_ACTIONS } from '../../../renderer/modes/run/input/controls';
import { PAD_BUTTON, ScriptedPad } from '../controllers';
import { waitForGuard } from '../patience';
import { type Hand, onKeys, onPad } from '../perform';

export interface Player {
  /** Called once a fight is on screen. */
  hand(): Promise<Hand>;
  /** Goes to a button as this device would, and takes it. */
  take(button: Locator): Promise<void>;
}

const WAYS = ['up', 'down', 'left', 'right'] as const;
type Way = (typeof WAYS)[number];
const MOST_MOVES = 120;

/** The way from the focus to a button, or null if it has the focus. */
function wayTo(button: Locator): Promise<Way | null> {
  return button.evaluate((target) => {
    if (target === document.activeElement) return null;
    const [from, to] = [document.activeElement ?? target, target].map((each) =>
      each.getBoundingClientRect(),
    );
    const across = to.left + to.right - from.left - from.right;
    const down = to.top + to.bottom - from.top - from.bottom;
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
    return down > 0 ? 'down' : 'up';
  });
}

/** Heads for the button, and now and then tries another way, as a player does who is stuck. */
async function moveFocusTo(button: Locator, push: (way: Way) => Promise<void>): Promise<void> {
  const random = new Random(1);
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const way = await wayTo(button);
    if (!way) return;
    await push(moves > 2 && random.chance(0.4) ? random.pick(WAYS) : way);
  }
  throw new Error(`The focus cannot be brought to ${button}`);
}

export function keysPlayer(page: Page): Player {
  const keys = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
  return {
    hand: async () => onKeys(page, RUN_ACTIONS),
    async take(button) {
      await moveFocusTo(button, (way) => page.keyboard.press(keys[way]));
      await page.keyboard.press('Space');
    },
  };
}

export async function padPlayer(page: Page): Promise<Player> {
  const pad = new ScriptedPad(page);
  await pad.plugIn();
  return {
    hand: async () => onPad(pad, RUN_ACTIONS),
    async take(button) {
      await moveFocusTo(button, (way) => pad.press(PAD_BUTTON[way]));
      await pad.act();
    },
  };
}

const THUMB_PIXELS = 60;

/**
 * Two real touch points, on the stick and on ACT. The thumb is lifted and set down again, since a
 * move waits for the display's next frame.
 */
async function onTouch(page: Page): Promise<Hand> {
  const session = await page.context().newCDPSession(page);
  const [stick, act] = await Promise.all(
    ['.touch-stick', '.touch-act'].map((selector) =>
      page.locator(selector).evaluate((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      }),
    ),
  );
  let down: { id: number; x: number; y: number }[] = [];
  const send = (type: 'touchStart' | 'touchEnd', touchPoints: typeof down) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return async ({ x, y, held }) => {
    const thumb = {
      id: 1,
      x: stick.x + Math.sign(x) * THUMB_PIXELS,
      y: stick.y - Math.sign(y) * THUMB_PIXELS,
    };
    const [before, now] = [down, [x || y ? thumb : [], held ? { id: 2, ...act } : []].flat()];
    const lifted = before.filter((point) => !now.some((each) => isDeepStrictEqual(each, point)));
    down = now;
    if (lifted.length > 0) await send('touchEnd', lifted);
    if (now.length > before.length - lifted.length) await send('touchStart', now);
  };
}

export function touchPlayer(page: Page): Player {
  const shown = () =>
    page.evaluate(
      () =>
        `${document.querySelectorAll('button:not([inert] *)').length} ${localStorage['soulshift-save']}`,
    );
  return {
    hand: () => onTouch(page),
    async take(button) {
      const before = await shown();
      await button.tap({ force: true });
      // Where a first tap only shows what a thing is, a second takes it.
      await waitForGuard(page, 'pointer');
      if ((await shown()) === before) await button.tap({ force: true });
    },
  };
}
