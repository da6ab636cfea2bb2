// The timing bar: a rank of organ pipes that rises to the middle, and lights as a cursor passes.

import { lerp, progress, QUARTER_TURN } from '../../../../../game/core/maths';
import type { Battle } from '../../../../../game/run/descent/battle';
import { CURSOR_GAP_TICKS, nthCursorAt } from '../../../../../game/run/descent/rules/aim';
import { gradeAt, timingWindows } from '../../../../../game/run/rules/timing';
import { COLOURS, type Rgb } from '../../../../engine/graphics/palette';
import { GLYPH, type Glyphs } from './glyphs';
import { GRADE_COLOURS, SLATE } from './looks';

const BAR = { y: 0.35, length: 9 };
const PIPE_UNITS = 0.24;
const PIPE_GAP_UNITS = 0.05;
const OPENING_TICKS = 10;
const CLOSING_TICKS = [30, 50] as const;

export class AimBar {
  private readonly windows: ReturnType<typeof timingWindows>;
  /** How far it has opened, from 0 to 1, and where the cursor that is next to be stopped is. */
  private opened = 0;
  private lit = 0;

  constructor(
    private readonly glyphs: Glyphs,
    battle: Battle,
  ) {
    this.windows = timingWindows(battle);
  }

  /** Cursors are drawn ahead of the last tick, since a press is judged on the next. */
  draw(battle: Battle, blend: number): void {
    const { step, stepTick } = battle.state;
    if (
      (step.kind !== 'aim' && step.kind !== 'strike') ||
      (step.kind === 'strike' && !step.stops.length)
    )
      return;
    const { stops } = step;
    const tick = stepTick + blend;
    const isAiming = step.kind === 'aim';
    this.opened = isAiming
      ? progress(tick, 0, OPENING_TICKS)
      : 1 - progress(tick, CLOSING_TICKS[0], CLOSING_TICKS[1]);
    this.lit = isAiming ? nthCursorAt(battle, stops.length, tick) : stops[0];
    this.drawRank();
    for (let index = 0; index < stops.length; index++)
      this.drawCursor(stops[index], GRADE_COLOURS[gradeAt(battle, stops[index])], 1);
    for (let index = stops.length; isAiming && index < step.cursors; index++) {
      const isNext = index === stops.length;
      if (isNext || tick > (index - 1) * CURSOR_GAP_TICKS)
        this.drawCursor(nthCursorAt(battle, index, tick), COLOURS.white, isNext ? 1 : 0.6);
    }
  }

  private drawRank(): void {
    const { glyphs, opened } = this;
    const { perfect, good } = this.windows;
    glyphs.ink(COLOURS.gold, 0.3 * opened, 0).put(GLYPH.HALO, 0, BAR.y, 2, 2.8);
    for (let side = -1; side <= 1; side += 2) {
      this.drawPipes(side, good, 0.5, SLATE, 0.75, 0.3);
      this.drawPipes(side, perfect, good, COLOURS.violet, 1.2, 0.85);
      this.drawPipes(side, 0, perfect, COLOURS.gold, 1.6, 1.35);
    }
  }

  /** One grade's pipes on one side. They fill its window exactly. */
  private drawPipes(
    side: number,
    from: number,
    to: number,
    colour: Rgb,
    tall: number,
    short: number,
  ) {
    const { glyphs, opened } = this;
    const count = Math.max(1, Math.round(((to - from) * BAR.length) / PIPE_UNITS));
    const halfWidth = (((to - from) * BAR.length) / count - PIPE_GAP_UNITS) / 2;
    for (let pipe = 0; pipe < count; pipe++) {
      const along = (pipe + 0.5) / count;
      const offset = side * lerp(from, to, along);
      const nearness = 1 - progress(Math.abs(0.5 + offset - this.lit), 0, 0.09);
      const height = lerp(tall, short, along) * opened * (1 + 0.14 * nearness);
      const x = offset * BAR.length;
      glyphs.ink(colour, opened, 0.08).put(GLYPH.BOX, x, BAR.y, halfWidth, height);
      glyphs.ink(COLOURS.white, opened * (0.25 + 0.6 * nearness), 0);
      glyphs.put(GLYPH.BOX, x - halfWidth * 0.4, BAR.y, halfWidth * 0.22, height - 0.08);
      glyphs.ink(COLOURS.ink, opened, 0);
      glyphs.put(GLYPH.FLAME, x, BAR.y - height * 0.5, 0.11, halfWidth * 0.6, QUARTER_TURN);
    }
  }

  private drawCursor(share: number, colour: Rgb, size: number): void {
    const { glyphs, opened } = this;
    const x = (share - 0.5) * BAR.length;
    const reach = 1.85 * size;
    glyphs.ink(COLOURS.ink, opened, 0).put(GLYPH.BOX, x, BAR.y, 0.1, reach);
    glyphs.ink(colour, opened, 0.35).put(GLYPH.BOX, x, BAR.y, 0.05, reach);
    glyphs.put(GLYPH.STAR, x, BAR.y + reach, 0.36 * size);
    glyphs.put(GLYPH.STAR, x, BAR.y - reach, 0.24 * size);
  }
}
