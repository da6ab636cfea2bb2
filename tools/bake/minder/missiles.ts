// What she throws. Each is drawn over a bullet, and fills it, so what is seen is what hurts.

import { alongLane, STREAMS } from '../../../game/run/descent/content/minder/roundabout';
import {
  BALL_RADIUS,
  LANES_LENGTH,
  MARBLE_RADIUS,
  STRING_LENGTH,
} from '../../../renderer/modes/run/descent/minder/parts';
import {
  ARENA_HALF_HEIGHT,
  PIXELS_PER_UNIT,
} from '../../../renderer/modes/run/descent/stage/atlas';
import { at, fill, haze, inside, linear, radial, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { box, line, oval, pentacle, polar, poly, range, TAU } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { LIME, softly } from './materials';

const PALE = '#f8ffd8';
const WHITE = '#ffffff';
/** Lit from within. Its rim covers the bullet's own outline, and parts it from its neighbours. */
function molten(edge: string, body: string): void {
  fill(oval(0, 0, MARBLE_RADIUS + 0.8), INK);
  fill(oval(0, 0, MARBLE_RADIUS - 0.6), radial(0, 0, MARBLE_RADIUS, PALE, body, body, edge));
  fill(oval(0, 0, MARBLE_RADIUS * 0.44), PALE);
}

export const marble = () => molten('#78c818', LIME);

export const goldMarble = () => at(0, 0, 0, 1.14, () => molten('#d89818', '#f8d830'));

/** White, to be tinted: a tongue of flame that streams back along −x. */
export function comet(): void {
  const fade = linear(0, 0, -48, 0, WHITE, alpha(WHITE, 0.7), alpha(WHITE, 0));
  fill('M0 -10V10Q-12 3 -48 0Q-12 -3 0 -10Z', fade);
}

/** A puppet's string along +x, which glows as her toys do. */
export function string(): void {
  const d = `M0 0H${STRING_LENGTH}`;
  softly(2.4, () => stroke(d, alpha(LIME, 0.8), 5));
  stroke(d, PALE, 1.8);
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
