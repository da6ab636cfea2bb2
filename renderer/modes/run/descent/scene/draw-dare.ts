import { magnitude, type Point, QUARTER_TURN, TAU } from '../../../../../game/core/maths';
import { ARENA } from '../../../../../game/run/arena';
import type { Battle } from '../../../../../game/run/descent/battle';
import type { Dare, DareState } from '../../../../../game/run/descent/dare';
import { dareOf } from '../../../../../game/run/descent/rules/dares';
import { grazeRadius } from '../../../../../game/run/rules/contact';
import { COLOURS } from '../../../../engine/graphics/palette';
import { GLYPH, type Glyphs } from './glyphs';
import { ALARM, LAMPLIGHT, SLATE } from './looks';

/** A count is seen coming for this long. */
export const COUNT_WARNING_TICKS = 50;
const COUNT_UNITS = 0.75;

/** The patience that is left runs round the rim, where the player is already looking. */
function drawLamplight(glyphs: Glyphs, dare: DareState, { patience }: Dare, soul: Point): void {
  const { x, y, radius } = dare;
  const isIn = magnitude(soul.x - x, soul.y - y) <= radius;
  const height = ARENA.halfHeight + 1.5 - y;
  const slant = Math.atan2(-height, x);
  glyphs.ink(LAMPLIGHT, 0.1, 0);
  glyphs.put(GLYPH.TAIL, x / 2, y + height / 2, magnitude(x, height) / 2, radius, slant);
  glyphs.ink(LAMPLIGHT, 0.1, 0).put(GLYPH.DISC, x, y, radius);
  glyphs.ink(LAMPLIGHT, 0.4, 0).ring(x, y, radius, 0.025);
  glyphs.ink(isIn ? LAMPLIGHT : ALARM).ring(x, y, radius, 0.08, dare.slack / patience);
}

function drawToken(glyphs: Glyphs, { x, y, radius, slack }: DareState, { patience }: Dare): void {
  glyphs.ink(COLOURS.mint, 0.5, 0).halo(x, y, radius * 2.4);
  glyphs.ink(COLOURS.mint).ring(x, y, radius, 0.07, slack / patience);
  glyphs.put(GLYPH.STAR, x, y, radius * 0.72);
}

function drawEye(glyphs: Glyphs, { x, y, radius }: DareState): void {
  glyphs.ink(COLOURS.mint, 0.5, 0).halo(x, y, radius);
  glyphs.ink(COLOURS.mint).put(GLYPH.STAR, x, y, radius * 0.3);
}

function drawCount(glyphs: Glyphs, { untilCount }: DareState, { x, y }: Point): void {
  if (untilCount > COUNT_WARNING_TICKS) return;
  const away = untilCount / COUNT_WARNING_TICKS;
  glyphs.ink(COLOURS.mint, 0.5).ring(x, y, COUNT_UNITS, 0.025);
  glyphs.ink(COLOURS.mint, 1 - away).ring(x, y, COUNT_UNITS + away * 2, away > 0 ? 0.05 : 0.12);
  if (away > 0) return;
  for (let side = -1; side <= 1; side += 2)
    glyphs.put(GLYPH.BOX, x + side * 0.13, y + COUNT_UNITS + 0.45, 0.07, 0.22);
}

/** The stage draws the toy and its shadow. */
function drawHidingPlace(glyphs: Glyphs, dare: DareState, { patience }: Dare, soul: Point): void {
  const { x, y, radius, slack, untilCount } = dare;
  const isSeen = untilCount === 0 && magnitude(soul.x - x, soul.y - y) > radius;
  glyphs.ink(LAMPLIGHT, 0.4, 0).ring(x, y, radius, 0.025);
  glyphs.ink(isSeen ? ALARM : LAMPLIGHT).ring(x, y, radius, 0.06, slack / patience);
  drawCount(glyphs, dare, dare);
}

/** One bead for each graze that is asked for, on the ring within which a bullet grazes. */
function drawBeads(glyphs: Glyphs, count: number, needed: number, radius: number, soul: Point) {
  glyphs.ink(COLOURS.mint, 0.5).ring(soul.x, soul.y, radius, 0.02);
  for (let bead = 0; bead < needed; bead++) {
    const angle = QUARTER_TURN - (bead / needed) * TAU;
    const x = soul.x + Math.cos(angle) * (radius + 0.2);
    glyphs.ink(bead < count ? COLOURS.mint : SLATE);
    glyphs.put(GLYPH.STAR, x, soul.y + Math.sin(angle) * (radius + 0.2), 0.13);
  }
}

/** What a dare asks, where it asks it. */
export function drawDare(glyphs: Glyphs, battle: Battle, soul: Point): void {
  const { dare, step } = battle.state;
  if (!dare || dare.hasFailed || step.kind !== 'dodge') return;
  const asked = dareOf(battle);
  if (asked.id === 'still') drawCount(glyphs, dare, soul);
  else if (asked.id === 'graze')
    drawBeads(glyphs, dare.count, asked.needed, grazeRadius(battle), soul);
  else if (dare.radius === 0) return;
  else if (asked.id === 'thread') drawEye(glyphs, dare);
  else if (asked.id === 'hide') drawHidingPlace(glyphs, dare, asked, soul);
  else if (asked.id === 'fetch') drawToken(glyphs, dare, asked);
  else drawLamplight(glyphs, dare, asked, soul);
}
