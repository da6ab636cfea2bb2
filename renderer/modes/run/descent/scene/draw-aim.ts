// The timing bar: a rank of organ pipes that rises to the middle, and lights as a cursor passes.

import type { IUniform } from 'three';
import { progress } from '../../../../../game/core/maths';
import type { Battle } from '../../../../../game/run/descent/battle';
import { CURSOR_GAP_TICKS, nthCursorAt } from '../../../../../game/run/descent/rules/aim';
import { gradeAt, timingWindows } from '../../../../../game/run/rules/timing';
import { FlatQuads } from '../../../../engine/graphics/flat-quads';
import { floatDefines } from '../../../../engine/graphics/material';
import { COLOURS, type Rgb } from '../../../../engine/graphics/palette';
import { GLYPH, type Glyphs } from './glyphs';
import { GRADE_COLOURS } from './looks';
import pipesShader from './shaders/pipes.frag?raw';

const BAR = { y: 0.35, length: 9 };
const OPENING_TICKS = 10;
const CLOSING_TICKS = [30, 50] as const;

export class AimBar {
  readonly batch: FlatQuads;
  private readonly pipes = {
    shape: 0,
    colour: COLOURS.gold,
    length: BAR.length / 2,
    width: 2.4,
    glow: 0,
    detail: 0,
    alpha: 0,
  };

  /** The cursors are drawn in `glyphs`. */
  constructor(
    uPixel: IUniform<number>,
    private readonly glyphs: Glyphs,
    battle: Battle,
  ) {
    const { perfect, good } = timingWindows(battle);
    this.batch = new FlatQuads(
      pipesShader,
      { uPixel },
      floatDefines({ PERFECT: perfect, GOOD: good }),
    );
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
    this.pipes.alpha = isAiming
      ? progress(tick, 0, OPENING_TICKS)
      : 1 - progress(tick, CLOSING_TICKS[0], CLOSING_TICKS[1]);
    this.pipes.detail = isAiming ? nthCursorAt(battle, stops.length, tick) : stops[0];
    this.batch.add(this.pipes, 0, BAR.y);
    for (let index = 0; index < stops.length; index++)
      this.drawCursor(stops[index], GRADE_COLOURS[gradeAt(battle, stops[index])], 1);
    for (let index = stops.length; isAiming && index < step.cursors; index++) {
      const isNext = index === stops.length;
      if (isNext || tick > (index - 1) * CURSOR_GAP_TICKS)
        this.drawCursor(nthCursorAt(battle, index, tick), COLOURS.white, isNext ? 1 : 0.6);
    }
  }

  private drawCursor(share: number, colour: Rgb, size: number): void {
    const { glyphs } = this;
    const opened = this.pipes.alpha;
    const x = (share - 0.5) * BAR.length;
    const reach = 1.85 * size;
    glyphs.ink(COLOURS.ink, opened, 0).put(GLYPH.BOX, x, BAR.y, 0.1, reach);
    glyphs.ink(colour, opened, 0.35).put(GLYPH.BOX, x, BAR.y, 0.05, reach);
    glyphs.put(GLYPH.STAR, x, BAR.y + reach, 0.36 * size);
    glyphs.put(GLYPH.STAR, x, BAR.y - reach, 0.24 * size);
  }
}
