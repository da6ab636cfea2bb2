// A player who presses anything, on any device, and meddles with the window.

import type { ElectronApplication, Page } from '@playwright/test';
import type { Random } from '../../../game/core/random';
import { PAD_BUTTON, ScriptedPad, XBOX_PAD } from '../controllers';
import { advance } from '../stepped-clock';

const DIRECTION_KEYS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'KeyW',
  'KeyA',
  'KeyS',
  'KeyD',
];
const OTHER_KEYS = [...'JKLQERIF']
  .map((letter) => `Key${letter}`)
  .concat('ShiftLeft', 'Tab', 'Backspace', 'F3');
const D_PAD = [PAD_BUTTON.up, PAD_BUTTON.down, PAD_BUTTON.left, PAD_BUTTON.right];
const STRANGE_PAD = { ...XBOX_PAD, id: 'Arcade stick', index: 2, mapping: '' } as const;
const WINDOWS = [
  [640, 480],
  [1280, 720],
  [700, 1000],
  [1700, 600],
] as const;
const MOST_TICKS_BETWEEN_INPUTS = 12;

export class Monkey {
  private readonly pads: ScriptedPad[];
  private readonly held = new Set<string>();
  /** Each habit, as many times as its weight. */
  private readonly habits: (() => Promise<unknown>)[];

  constructor(
    private readonly app: ElectronApplication,
    private readonly page: Page,
    private readonly random: Random,
  ) {
    const { keyboard } = page;
    this.pads = [new ScriptedPad(page), new ScriptedPad(page)];
    const [pad] = this.pads;
    const weighted: [number, () => Promise<unknown>][] = [
      [40, () => keyboard.press(random.pick(DIRECTION_KEYS))],
      [16, () => this.toggle(random.pick([...DIRECTION_KEYS, 'Space', ...OTHER_KEYS]))],
      [34, () => keyboard.press(random.pick(['Space', 'Enter']))],
      [24, () => keyboard.press(random.pick(OTHER_KEYS))],
      [3, () => keyboard.press('Escape')],
      [24, () => this.tap(pad, random.pick(D_PAD))],
      [18, () => this.tap(pad, PAD_BUTTON.south)],
      [14, () => this.tap(pad, random.index(17))],
      [12, () => pad.setAxes([0, 1, 2, 3].map(() => (random.chance(0.6) ? 0 : random.spread(1))))],
      [10, () => this.click()],
      [1, () => this.resize()],
      [1, () => this.changeFocus()],
      [1, () => this.changePads()],
    ];
    this.habits = weighted.flatMap(([weight, habit]) => Array(weight).fill(habit));
  }

  async act(): Promise<void> {
    await this.random.pick(this.habits)();
    await advance(this.page, 1 + this.random.index(MOST_TICKS_BETWEEN_INPUTS));
  }

  async letGo(): Promise<void> {
    for (const key of [...this.held]) await this.toggle(key);
    await this.pads[0].setAxes(XBOX_PAD.axes);
    await advance(this.page, 1);
  }

  private toggle(key: string): Promise<void> {
    if (this.held.delete(key)) return this.page.keyboard.up(key);
    this.held.add(key);
    return this.page.keyboard.down(key);
  }

  private async tap(pad: ScriptedPad, button: number): Promise<void> {
    await pad.hold([button]);
    await advance(this.page, 1);
    await pad.hold([]);
  }

  private async click(): Promise<void> {
    const [width, height] = await this.page.evaluate<number[]>('[innerWidth, innerHeight]');
    const button = this.random.chance(0.9) ? 'left' : 'right';
    await this.page.mouse.click(this.random.index(width), this.random.index(height), { button });
  }

  private resize(): Promise<void> {
    return this.app.evaluate(({ BrowserWindow }, [width, height]) => {
      BrowserWindow.getAllWindows()[0].setContentSize(width, height);
    }, this.random.pick(WINDOWS));
  }

  /** Playwright makes a page believe that it always has the focus, so the events are sent by hand. */
  private changeFocus(): Promise<void> {
    return this.page.evaluate(() => {
      for (const type of ['blur', 'focus']) dispatchEvent(new Event(type));
    });
  }

  /** The usual pad comes back with its next press. */
  private async changePads(): Promise<void> {
    const [usual, other] = this.pads;
    if (this.random.chance(0.5)) return usual.unplug();
    await other.plugIn(this.random.pick([STRANGE_PAD, { ...XBOX_PAD, index: 2 }]));
    await this.tap(other, this.random.index(4));
    if (this.random.chance(0.7)) await other.unplug();
  }
}
