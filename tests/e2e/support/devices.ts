// A player with one device, who works menus by nothing but its directions and Confirm.

import { keysOf } from '../../../renderer/ui/key-layers';
import { PAD_BUTTON, ScriptedPad, XBOX_PAD } from '../../../tools/drive/controllers';
import { onKeys, onPad } from '../../../tools/drive/perform';
import { button, expect } from './fixtures';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const STEP_LIMIT = 60;
const SHIFT_BUTTON = PAD_BUTTON.leftBumper;

/** Runs in the page. Gives the likeliest direction that has not been tried from here. */
function wayTo(target, isFirst) {
  const from = document.activeElement;
  if (from === target) return null;
  if (isFirst) window.triedWays = new Map();
  const [a, b] = [from, target].map((each) => each.getBoundingClientRect());
  const gaps = {
    down: b.top - a.bottom,
    up: a.top - b.bottom,
    right: b.left - a.right,
    left: a.left - b.right,
  };
  const count = window.triedWays.get(from) ?? 0;
  window.triedWays.set(from, count + 1);
  return Object.keys(gaps).sort((one, other) => gaps[other] - gaps[one])[count % 4];
}

function withMenus(page, device) {
  async function reach(target) {
    await expect(target).toBeVisible();
    for (let step = 0; step < STEP_LIMIT; step++) {
      const way = await target.evaluate(wayTo, step === 0);
      if (!way) break;
      await device.move(way);
    }
    await expect(target).toBeFocused();
  }
  /** A string is the start of a button's name. */
  async function pick(...targets) {
    for (const each of targets) {
      await reach(typeof each === 'string' ? button(page, new RegExp(`^${each}`)).first() : each);
      await device.confirm();
    }
  }
  return { ...device, reach, pick };
}

export const DEVICES = {
  async keyboard(page, actions) {
    const device = withMenus(page, {
      hand: onKeys(page, actions),
      move: (way) => page.keyboard.press(ARROWS[way]),
      confirm: () => page.keyboard.press('Space'),
    });
    async function type(field, text) {
      await device.reach(field);
      await page.keyboard.type(text);
    }
    return { ...device, type };
  },

  async gamepad(page, actions, index = 0) {
    const pad = new ScriptedPad(page);
    await pad.plugIn({ ...XBOX_PAD, index });
    const device = withMenus(page, {
      hand: onPad(pad, actions),
      move: (way) => pad.press(PAD_BUTTON[way]),
      confirm: () => pad.press(PAD_BUTTON.south),
    });
    async function type(field, text) {
      await device.pick(field);
      for (const letter of text) {
        const isShifted = !keysOf({}).includes(letter);
        if (isShifted) await pad.press(SHIFT_BUTTON);
        await device.pick(page.getByRole('button', { name: letter, exact: true }));
        if (isShifted) await pad.press(SHIFT_BUTTON);
      }
      await pad.press(PAD_BUTTON.east);
    }
    return { ...device, pad, type };
  },
};
