import type { Page } from '@playwright/test';
import { NO_INPUT } from '../../../game/core/input-frame';
import { freshSave, type Save } from '../../../game/profile/save';
import { checkpointOf } from '../../../game/run/checkpoint';
import type { Battle } from '../../../game/run/descent/battle';
import type { Style } from '../../../game/run/descent/bots/battle-bot';
import type { Descent } from '../../../game/run/descent/descent';
import {
  changeProgress,
  descentOf,
  withCheckpoint,
} from '../../../game/run/descent/progress/progress';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { RUN_ACTIONS } from '../../../renderer/modes/run/input/controls';
import type { Settings } from '../../../renderer/platform/settings';
import { waitForGraphics, waitForScreen } from '../game-page';
import { type Hand, onKeys } from '../perform';
import { SEEDED_CLOCK_SCRIPT } from '../stepped-clock';
import { storageScript } from '../storage';
import { performanceOf, resumeBattle, waitForBattle } from './play';
import { SKILLED } from './recorded-runs';
import { DIAGONAL, recordBattle } from './recording';

/** A battle is taken up this long before the moment, so that all that is in the air is there. */
const LEAD_IN_TICKS = 100;

/** Opens the Descent on any run, as a player does who comes back to it. */
export class DescentVisitor {
  private isOpen = false;
  private readonly hand: Hand;

  constructor(
    private readonly page: Page,
    private readonly url: string,
    private readonly settings: Partial<Settings>,
  ) {
    this.hand = onKeys(page, RUN_ACTIONS);
  }

  open(current: Descent | null): Promise<void> {
    return this.openSave(changeProgress(freshSave([RUN_SECTION]), { current, runs: 1 }));
  }

  async openSave(save: Save): Promise<void> {
    const { page } = this;
    if (!this.isOpen) await page.addInitScript(SEEDED_CLOCK_SCRIPT);
    if (!this.isOpen) await page.goto(this.url);
    this.isOpen = true;
    // A key that was left down would only repeat.
    await this.hand(NO_INPUT);
    await page.evaluate(storageScript(save, this.settings));
    await page.reload();
    await waitForGraphics(page);
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Descent' }).dispatchEvent('click');
    await waitForScreen(page, `descent/${descentOf(save)?.place.kind ?? 'camp'}`);
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  }

  /**
   * Plays a run's battle up to the first tick at which `isThere`, or `early` ticks short of it. Gives
   * a way to play on by so many ticks, or null if the bot never gets there.
   */
  async reach(
    descent: Descent,
    isThere: (battle: Battle) => boolean,
    style: Style = SKILLED,
    early = 0,
  ) {
    const { page } = this;
    const found = recordBattle(descent, style, DIAGONAL.keys, isThere);
    if (!isThere(found.recorder.state)) return null;
    let tick = found.frames.length - early;
    // The turn's menu does not outlast a restart, so the battle is never taken up inside one.
    const isStart = ({ state }: Battle) =>
      state.tick >= tick - LEAD_IN_TICKS && (state.step.kind !== 'choose' || state.stepTick === 0);
    const { recorder } = recordBattle(descent, style, DIAGONAL.keys, isStart);
    await this.open(withCheckpoint(descent, checkpointOf(recorder, false)));
    await waitForBattle(page);
    const whole = recordBattle(descent, style, DIAGONAL.keys);
    const performance = performanceOf(page, whole, this.hand, await resumeBattle(page));
    await performance.playTo(tick, 1);
    return (ticks: number) => {
      tick += ticks;
      return performance.playTo(tick, 1);
    };
  }
}
