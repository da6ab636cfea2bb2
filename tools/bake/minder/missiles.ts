// What she throws. Each is drawn over a bullet, and fills it, so what is seen is what hurts.

import { alongLane, STREAMS } from '../../../game/run/descent/content/minder/roundabout';
import {
  BALL_RADIUS,
  LANES_LENGTH,
  MARBLE_RADIUS,
} from '../../../renderer/modes/run/descent/minder/parts';
import {
  ARENA_HALF_HEIGHT,
  PIXELS_PER_UNIT,
} from '../../../renderer/modes/run/descent/stage/atlas';
import { at, fill, haze, inside, linear, radial, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { arc, box, line, oval, pentacle, polar, poly, range, TAU } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { LIME, softly } from './materials';

const PALE = '#f8ffd8';
const WHITE = '#ffffff';
/** The ink round each toy covers the bullet's own outline, and parts it from its neighbours. */
const INKED = oval(0, 0, MARBLE_RADIUS + 0.8);
const DISC = oval(0, 0, MARBLE_RADIUS - 1.2);

/** A ball of glass or boiled sugar, with the light gathered at its foot. */
function glass(colours: readonly string[], pattern?: () => void): void {
  fill(INKED, INK);
  fill(DISC, radial(2, 4, MARBLE_RADIUS * 1.35, ...colours));
  if (pattern) inside(DISC, pattern);
  stroke(arc(0, 0, MARBLE_RADIUS - 2.2, -0.2, 1.9), alpha(PALE, 0.9), 1.3);
  at(-3.4, -4.4, -0.65, 1, () => fill(oval(0, 0, 3.4, 2), WHITE));
}

export const marble = () => glass([PALE, LIME, '#88d020', '#2c7814']);

export const catsEye = () =>
  glass([LIME, '#80e030', '#38b030', '#187028'], () =>
    fill('M-9 6C-6 -5 3 0 9 -7C7 6 -3 1 -9 6Z', PALE),
  );

export const humbug = () =>
  glass([WHITE, PALE, '#e0f8a0', '#88b850'], () => {
    for (const i of range(5))
      at(0, 0, (i / 5) * TAU, 1, () => fill('M0 0Q5 -5 11 -1L9 6Q6 -1 0 0Z', '#78d018'));
  });

export const lemonDrop = () => glass([WHITE, '#fff478', '#f0d028', '#a07810']);

export const goldMarble = () => at(0, 0, 0, 1.14, lemonDrop);

/** It leads a stream. */
export const shooter = () =>
  glass([WHITE, WHITE, PALE, LIME], () => fill(pentacle(0, 0.4, 7.4), '#e8284c'));

/** White, to be tinted: three tongues of flame that stream back along −x. */
export function comet(): void {
  const fade = linear(6, 0, -46, 0, WHITE, alpha(WHITE, 0.6), alpha(WHITE, 0));
  fill('M2 -9V9Q-10 15 -30 15L-19 8L-48 0L-19 -8L-30 -15Q-10 -15 2 -9Z', fade);
}

export function ball(): void {
  const round = oval(0, 0, BALL_RADIUS);
  stroke(round, INK, 4);
  fill(round, LIME);
  inside(round, () => {
    for (const [colour, width] of [
      [PALE, 8],
      ['#e8284c', 4],
    ] as const)
      stroke(oval(-3, -3, 22), colour, width);
    fill(pentacle(-3, -3, 15), '#e8284c');
    stroke(pentacle(-3, -3, 15), PALE, 1.6);
  });
  edgeLight(round, alpha('#14400c', 0.5), -4, -5, 2);
  at(-13, -15, -0.7, 1, () => fill(oval(0, 0, 6, 2.6), WHITE));
}

/** These are white, to be tinted. This runs back from the origin along −x. */
export const streak = () =>
  fill('M0 -6Q6 0 0 6L-100 0Z', linear(0, 0, -100, 0, WHITE, alpha(WHITE, 0.4), alpha(WHITE, 0.2)));

/** The lanes of a horse's breath, from its mouth along +x and −y. */
export function lanes(): void {
  const fade = radial(
    0,
    0,
    LANES_LENGTH,
    WHITE,
    alpha(WHITE, 0.5),
    alpha(WHITE, 0.25),
    alpha(WHITE, 0),
  );
  for (const lane of STREAMS.lanes) {
    const spots = range(31).map((i) =>
      alongLane(lane, ((i / 30) * LANES_LENGTH) / PIXELS_PER_UNIT),
    );
    const d = line(spots.map(({ x, y }) => [x * PIXELS_PER_UNIT, -y * PIXELS_PER_UNIT]));
    inside(box(-9, -ARENA_HALF_HEIGHT + 6, 999, 999), () => {
      softly(4, () => stroke(d, fade, 3));
      stroke(d, fade, 1.4);
    });
  }
}

/** Light that spreads along +x. */
export function spill(): void {
  const falloff = [1, 0.5, 0.24, 0.09, 0].map((each) => alpha(WHITE, each));
  softly(2, () => fill('M0 -4L96 -60V60L0 4Z', radial(0, 0, 96, ...falloff)));
}

export function burst(): void {
  haze(0, 0, 60, WHITE, 0.7);
  const reach = (i: number) => (i % 2 ? 13 : 34 + ((i * 7) % 5) * 6);
  fill(
    poly(range(24).map((i) => polar(0, 0, reach(i), (i / 24) * TAU))),
    radial(0, 0, 58, WHITE, WHITE, alpha(WHITE, 0.4)),
  );
}
