// The six Arts. Gold is always where, or when, the player is wanted.

import {
  lerp,
  magnitude,
  type Point,
  progress,
  QUARTER_TURN,
  TAU,
} from '../../../../../game/core/maths';
import { ARENA } from '../../../../../game/run/arena';
import type { ArtMotif, ArtPlay, PlayOf } from '../../../../../game/run/descent/art';
import type { Battle } from '../../../../../game/run/descent/battle';
import { arrowSpot } from '../../../../../game/run/descent/rules/arts/arrows';
import { BURST_LEVEL, CHARGE_WINDOWS } from '../../../../../game/run/descent/rules/arts/charge';
import { CROSS_WINDOWS } from '../../../../../game/run/descent/rules/arts/cross';
import { WISP_RADIUS } from '../../../../../game/run/descent/rules/arts/gather';
import { MARK_HOLD_TICKS, markAt } from '../../../../../game/run/descent/rules/arts/mark';
import { gradeOf } from '../../../../../game/run/descent/rules/arts/scoring';
import { COLOURS, type Rgb } from '../../../../engine/graphics/palette';
import { GLYPH, type Glyphs } from './glyphs';
import { ALARM, GRADE_COLOURS, SLATE } from './looks';

const MOTIF_GLYPHS: Record<ArtMotif, number> = {
  beam: GLYPH.STAR,
  rings: GLYPH.STAR,
  blades: GLYPH.CRESCENT,
  stars: GLYPH.STAR,
  coins: GLYPH.COIN,
  flames: GLYPH.FLAME,
};

const FULL_CHARGE_UNITS = 2;
const BEAT_UNITS = 0.85;
/** A beat's ring starts to close so many ticks before it, from so much further out. */
const APPROACH = { ticks: 54, units: 1.7 };

export class ArtBoard {
  /** The Art's own tick, which may be fractional, and the same where motion is only ornament. */
  private tick = 0;
  private sway = 0;
  private readonly motif: number;
  /** Scales the windows that are drawn, as the rules scale those that are judged. */
  private readonly ease: number;

  constructor(
    private readonly glyphs: Glyphs,
    private readonly accent: Rgb,
    { art, tuning }: Battle,
  ) {
    this.motif = MOTIF_GLYPHS[art.motif];
    this.ease = tuning.timingWindowScale;
  }

  draw(play: ArtPlay, soul: Point, tick: number, isCalm: boolean): void {
    this.tick = tick;
    this.sway = isCalm ? 0 : tick / 60;
    if (play.kind === 'charge') this.drawCharge(play);
    else if (play.kind === 'beats') this.drawBeats(play);
    else if (play.kind === 'mark') this.drawMark(play, soul);
    else if (play.kind === 'arrows') this.drawArrows(play);
    else if (play.kind === 'gather') this.drawWisps(play);
    else this.drawCross(play);
  }

  /** Small copies of the motif, which point outward. */
  private drawWreath(x: number, y: number, radius: number, count: number, size: number): void {
    for (let index = 0; index < count; index++) {
      const angle = (index / count) * TAU + this.sway * 0.8;
      const width = this.motif === GLYPH.FLAME ? size * 0.65 : size;
      const atX = x + Math.cos(angle) * radius;
      this.glyphs.put(this.motif, atX, y + Math.sin(angle) * radius, size, width, angle);
    }
  }

  private drawCharge({ level }: PlayOf<'charge'>): void {
    const { glyphs, accent } = this;
    const window = CHARGE_WINDOWS[0] * this.ease;
    const isFull = Math.abs(level - 1) <= window;
    const colour = isFull ? COLOURS.white : level > 1 ? ALARM : accent;
    const radius = level * FULL_CHARGE_UNITS;
    glyphs.ink(ALARM, 0.55).ring(0, 0, BURST_LEVEL * FULL_CHARGE_UNITS, 0.03);
    glyphs.ink(accent, 0.25 + level * 0.5, 0).halo(0, 0, 1.4 + radius * 1.3);
    glyphs.ink(COLOURS.gold, 1, 0.4).ring(0, 0, FULL_CHARGE_UNITS, window * 2 * FULL_CHARGE_UNITS);
    glyphs.ink(colour, 0.3, 0).put(GLYPH.DISC, 0, 0, radius);
    glyphs.ink(colour).ring(0, 0, radius, 0.09);
    this.drawWreath(0, 0, radius * 0.62, 8, radius * 0.17);
  }

  private drawBeats({ beats, scores }: PlayOf<'beats'>): void {
    const { glyphs, accent } = this;
    glyphs.ink(accent, 0.28, 0);
    for (let line = -2; line <= 2; line++)
      glyphs.put(GLYPH.BOX, 0, line * 0.42, ARENA.halfWidth, 0.012);
    for (let index = 0; index < beats.length; index++) {
      const { x, y, tick } = beats[index];
      const isPlayed = index < scores.length;
      const colour = isPlayed ? GRADE_COLOURS[gradeOf(scores[index])] : accent;
      const away = (tick - this.tick) / APPROACH.ticks;
      const strength = index > scores.length ? 0.5 : 1;
      glyphs.ink(colour, 0.5 * strength, 0).halo(x, y, 2);
      glyphs.ink(COLOURS.ink, 0.85, 0).put(GLYPH.DISC, x, y, BEAT_UNITS);
      glyphs.ink(isPlayed ? colour : COLOURS.gold, strength).ring(x, y, BEAT_UNITS, 0.13);
      const width = this.motif === GLYPH.FLAME ? 0.36 : 0.52;
      glyphs.ink(colour, strength).put(this.motif, x, y, 0.52, width, QUARTER_TURN);
      if (isPlayed || away > 1) continue;
      glyphs.ink(COLOURS.white, Math.min(1, (1 - away) * 3) * strength);
      glyphs.ring(x, y, BEAT_UNITS + away * APPROACH.units, 0.07);
    }
  }

  private drawMark({ mark, radius, phase, heldTicks }: PlayOf<'mark'>, soul: Point): void {
    const { glyphs, accent } = this;
    const isOn = magnitude(soul.x - mark.x, soul.y - mark.y) <= radius;
    for (let ahead = 1; ahead <= 6; ahead++) {
      const { x, y } = markAt(phase, this.tick + 10 + ahead * 6);
      glyphs.ink(accent, 0.8 - ahead * 0.1).put(GLYPH.DISC, x, y, 0.07);
    }
    glyphs.ink(accent, isOn ? 0.7 : 0.3, 0).halo(mark.x, mark.y, radius * 2.4);
    glyphs.ink(isOn ? COLOURS.white : COLOURS.gold).ring(mark.x, mark.y, radius, 0.06);
    glyphs.ink(SLATE, 0.6, 0).ring(mark.x, mark.y, radius + 0.22, 0.16);
    glyphs.ink(COLOURS.gold).ring(mark.x, mark.y, radius + 0.22, 0.16, heldTicks / MARK_HOLD_TICKS);
    glyphs.ink(accent);
    this.drawWreath(mark.x, mark.y, radius + 0.62, 4, 0.24);
  }

  private drawArrows({ ways, scores }: PlayOf<'arrows'>): void {
    const { glyphs, accent } = this;
    for (let index = 0; index < ways.length; index++) {
      const { x, y } = arrowSpot(index);
      const isNext = index === scores.length;
      const isPlayed = index < scores.length;
      const colour = isPlayed ? GRADE_COLOURS[gradeOf(scores[index])] : accent;
      const size = progress(this.tick, index * 2, index * 2 + 8) * (isNext ? 0.92 : 0.7);
      if (isNext) glyphs.ink(accent, 0.7, 0).halo(x, y, 2.2);
      glyphs.ink(colour, isPlayed ? 0.12 : 0.25, 0).put(GLYPH.BOX, x, y, size);
      glyphs.ink(isNext ? COLOURS.gold : colour, isPlayed ? 0.5 : 1);
      glyphs.put(GLYPH.BOX, x, y, size, size, 0, isNext ? 0.11 : 0.04);
      glyphs.ink(isNext ? COLOURS.white : colour, isPlayed ? 0.5 : 1);
      glyphs.put(GLYPH.ARROW, x, y, size * 0.68, size * 0.68, ways[index] * QUARTER_TURN);
    }
  }

  private drawWisps({ wisps }: PlayOf<'gather'>): void {
    const { glyphs, accent, motif } = this;
    const size = progress(this.tick, 0, 10) * WISP_RADIUS;
    for (let index = 0; index < wisps.length; index++) {
      const { x, y } = wisps[index];
      const turn = Math.sin(this.sway * 5 + x * 3);
      const width = motif === GLYPH.STAR ? 0.75 : lerp(0.42, 0.6, Math.abs(turn));
      glyphs.ink(accent, 0.6, 0).halo(x, y, size * 2.2);
      glyphs.ink(COLOURS.gold, 0.8).ring(x, y, size, 0.035);
      glyphs.ink(motif === GLYPH.COIN ? COLOURS.gold : accent);
      glyphs.put(motif, x, y, size * 0.72, size * width, QUARTER_TURN + turn * 0.2);
    }
  }

  private drawCross({ target, sight, lockedTick }: PlayOf<'cross'>): void {
    const { glyphs, accent } = this;
    const { x, y } = target;
    glyphs.ink(accent, 0.55, 0).halo(x, y, 2.4);
    glyphs.ink(accent, 0.7).ring(x, y, CROSS_WINDOWS[1] * this.ease, 0.04);
    glyphs.ink(accent).ring(x, y, 0.85 * this.ease, 0.1);
    this.drawWreath(x, y, CROSS_WINDOWS[1] * this.ease, 4, 0.26);
    glyphs.ink(COLOURS.gold, 1, 0.4).put(GLYPH.DISC, x, y, CROSS_WINDOWS[0] * this.ease);
    glyphs.ink(lockedTick ? accent : COLOURS.white, 1, 0.4);
    glyphs.put(GLYPH.BOX, sight.x, 0, 0.045, ARENA.halfHeight);
    if (!lockedTick) return;
    glyphs.ink(COLOURS.white, 1, 0.4).put(GLYPH.BOX, 0, sight.y, ARENA.halfWidth, 0.045);
  }
}
