// Roundness, wear and local light, for shapes too large to carry one flat coat.
import { atop, fill, type Look, layer, lit, solid, stroke } from '../kit/paint';
import { alpha, INK, type Tone } from '../kit/palette';
import { along, type Curve, line, oval, polar, random, range, type Spot, tube } from '../kit/paths';

/** A solid whose edges turn softly away from the light. */
export function rounded(d: string, tone: Tone, depth: number, look: Look = {}): void {
  const detail = () => {
    lit(tone.shade, depth * 2.2, () => stroke(d, alpha(tone.shade, 0.8), depth * 0.9));
    look.detail?.();
    stroke(d, alpha(tone.rim, 0.55), 2.2);
  };
  solid(d, tone, depth, { ink: 4.4, ...look, detail });
}

/** Draws a group, and then light that falls only on it. */
export function relit(draw: () => void, light: () => void): void {
  layer(() => {
    draw();
    atop(light);
  });
}

/** Draws a group with a soft shadow on whatever is behind it. */
export function casting(blur: number, draw: () => void): void {
  layer(() => {
    const sheet = () => layer(draw);
    lit(alpha(INK, 0.9), blur, sheet);
  });
}

export function pits(count: number, [left, top, right, bottom]: readonly number[], colour = INK) {
  const roll = random(count);
  for (const _ of range(count)) {
    const r = roll(0.4, 1.7);
    fill(oval(roll(left, right), roll(top, bottom), r * 1.3, r), alpha(colour, roll(0.1, 0.35)));
  }
}

export function crack(x: number, y: number, heading: number, length: number, width = 2.4): void {
  const roll = random(Math.round(x * 7 + y * 13) + 9000);
  let from: Spot = [x, y];
  for (const i of range(6)) {
    const to = polar(...from, length / 6, heading + roll(0.2, 0.8) * (i % 2 ? 1 : -1));
    stroke(line([from, to]), alpha(INK, 0.85), width * (1 - i / 7));
    if (i % 2) stroke(line([to, polar(...to, length / 7, heading + roll(-1.5, 1.5))]), INK, 0.7);
    from = to;
  }
}

export function repeat(count: number, draw: (index: number) => void): void {
  for (const i of range(count)) draw(i);
}

/** Draws at even steps along a curve. */
export function strung(
  curve: Curve,
  count: number,
  draw: (x: number, y: number, heading: number, t: number) => void,
): void {
  for (const i of range(count)) draw(...along(curve, i / (count - 1)), i / (count - 1));
}

/** A stroke that swells in its middle: a fold, a gleam or a wisp. */
export function sliver(curve: Curve, width: number, colour: string): void {
  fill(
    tube(curve, (t) => width * Math.sin(t * Math.PI)),
    colour,
  );
}
