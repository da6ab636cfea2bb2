import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../../game/core/maths';
import type { Choice } from '../../renderer/ui/press-guard/key-guard';
import { waitFrames } from './game-page';
import { guardScript } from './patience';

/** A player's hands on one device. */
export interface Controller {
  /** Holds a direction; each axis is −1, 0 or 1, and up is positive. */
  steer(direction: Point): Promise<void>;
  act(): Promise<void>;
}

export function keyboardController({ keyboard }: Page): Controller {
  const held = new Set<string>();
  return {
    async steer({ x, y }) {
      const wanted = { KeyA: x < 0, KeyD: x > 0, KeyW: y > 0, KeyS: y < 0 };
      const changed = Object.entries(wanted).filter(([key, isDown]) => held.has(key) !== isDown);
      for (const [key] of changed) if (!held.delete(key)) held.add(key);
      await Promise.all(
        changed.map(([key, isDown]) => (isDown ? keyboard.down(key) : keyboard.up(key))),
      );
    },
    act: () => keyboard.press('Space'),
  };
}

export interface PadDescription {
  id: string;
  index: number;
  mapping: '' | 'standard';
  axes: number[];
}

export const XBOX_PAD: PadDescription = {
  id: 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)',
  index: 0,
  mapping: 'standard',
  axes: [0, 0, 0, 0],
};

export const PAD_BUTTON = {
  south: 0,
  east: 1,
  leftBumper: 4,
  rightBumper: 5,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

const PAD_CHOICES: Partial<Record<number, Choice>> = {
  [PAD_BUTTON.south]: 'confirm',
  [PAD_BUTTON.east]: 'back',
};

/** A gamepad made by scripting `navigator.getGamepads`. */
export class ScriptedPad implements Controller {
  private pressed = new Set<number>();
  private description = XBOX_PAD;
  private axes = XBOX_PAD.axes;

  constructor(private readonly page: Page) {}

  async plugIn(description = XBOX_PAD): Promise<void> {
    this.description = description;
    await this.setAxes(description.axes);
    await waitFrames(this.page);
  }

  async unplug(): Promise<void> {
    await this.publish(null);
  }

  async setAxes(axes: number[]): Promise<void> {
    this.axes = axes;
    const buttons = Array.from({ length: 17 }, (_, index) => {
      const pressed = this.pressed.has(index);
      return { pressed, touched: pressed, value: Number(pressed) };
    });
    const pad = { ...this.description, axes, buttons, connected: true };
    await this.publish(pad);
  }

  /** Holds these buttons, and lets go of the rest. */
  hold(buttons: readonly number[]): Promise<void> {
    this.pressed = new Set(buttons);
    return this.setAxes(this.axes);
  }

  /** For exactly one frame, however long this process takes to answer, and no sooner than it counts. */
  async press(button: number): Promise<void> {
    const choice = PAD_CHOICES[button];
    await this.page.evaluate(`(async () => {
      ${choice ? `await ${guardScript([choice])};` : ''}
      const { buttons } = scriptedPads[${this.description.index}];
      const resting = buttons[${button}];
      buttons[${button}] = { pressed: true, touched: true, value: 1 };
      await new Promise(requestAnimationFrame);
      buttons[${button}] = resting;
    })()`);
    await waitFrames(this.page);
  }

  steer({ x, y }: Point): Promise<void> {
    return this.setAxes([x, -y, ...this.description.axes.slice(2)]);
  }

  act(): Promise<void> {
    return this.press(PAD_BUTTON.south);
  }

  private async publish(pad: object | null): Promise<void> {
    await this.page.evaluate(`window.scriptedPads ??= [null, null, null, null];
      scriptedPads[${this.description.index}] = ${JSON.stringify(pad)};
      navigator.getGamepads = () => [...scriptedPads]; undefined`);
  }
}

/** Two real touch points: one stays on the stick while the other taps ACT. */
export async function touchController(page: Page): Promise<Controller> {
  const session: CDPSession = await page.context().newCDPSession(page);
  const centreOf = async (selector: string) => {
    const box = await page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not on screen`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const stick = await centreOf('.touch-stick');
  const button = { ...(await centreOf('.touch-act')), id: 2 };
  let thumb: (Point & { id: number }) | null = null;
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: (typeof button)[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async steer({ x, y }) {
      const last = thumb;
      thumb = x === 0 && y === 0 ? null : { x: stick.x + x * 55, y: stick.y - y * 55, id: 1 };
      if (thumb) await send(last ? 'touchMove' : 'touchStart', [thumb]);
      else if (last) await send('touchEnd', [last]);
    },
    async act() {
      await send('touchStart', thumb ? [thumb, button] : [button]);
      await send('touchEnd', [button]);
    },
  };
}
