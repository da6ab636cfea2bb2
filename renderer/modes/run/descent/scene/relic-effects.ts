// How each kind of relic is seen to act. Its colour is its family's.

import { type Point, QUARTER_TURN, TAU } from '../../../../../game/core/maths';
import type { RelicLook } from '../../../../../game/run/descent/relic';
import type { Sparks } from '../../../../engine/effects/flat-sparks';
import { spread } from '../../../../engine/effects/scatter';
import { COLOURS, type Rgb } from '../../../../engine/graphics/palette';
import { GLYPH, glyph } from './glyphs';
import { WARD } from './looks';

type Show = (sparks: Sparks, at: Point, colour: Rgb, radius: number) => void;

const HAIRLINE = 0.025;
/** A glint rises from so far over the soul's middle, which clears its shell. */
const GLINT_LIFT = 0.55;

/** Nothing near the soul glows or lingers, since that is where the player is looking for bullets. */
const crisp = (...style: Parameters<typeof glyph>) => ({ ...glyph(...style), glow: 0.05 });

/** A ring that ends at exactly `radius`. */
export function ringOut(sparks: Sparks, at: Point, colour: Rgb, radius: number, delay = 0): void {
  const style = crisp(GLYPH.DISC, colour, radius / 2, radius / 2, HAIRLINE);
  sparks.add({ ...at, style, seconds: 0.28, growth: 2, delay });
}

function radiate(
  sparks: Sparks,
  at: Point,
  shape: number,
  colour: Rgb,
  count: number,
  travel: number,
) {
  const style = crisp(shape, colour, 0.16, shape === GLYPH.STAR ? 0.16 : HAIRLINE);
  for (let index = 0; index < count; index++)
    sparks.add({
      ...at,
      style,
      heading: (index / count) * TAU,
      travel,
      seconds: 0.35,
      growth: 0.6,
    });
}

/** For when there are no bullets to hide. */
export const fanfare: Show = (sparks, at, colour, radius) => {
  sparks.add({ ...at, style: { ...glyph(GLYPH.HALO, colour, radius), alpha: 0.5 }, seconds: 0.4 });
  for (let ring = 0; ring < 3; ring++)
    ringOut(sparks, at, ring ? colour : COLOURS.white, radius * (1 - ring * 0.2), ring * 0.1);
  radiate(sparks, at, GLYPH.STAR, colour, 12, radius);
};

export const RELIC_EFFECTS: Record<RelicLook, Show> = {
  glint(sparks, at, colour, radius) {
    const rise = { x: at.x, y: at.y + GLINT_LIFT, heading: QUARTER_TURN, travel: 0.2 };
    sparks.add({ ...rise, style: crisp(GLYPH.STAR, colour, 0.2), seconds: 0.3, growth: 0.5 });
    if (radius > 0) ringOut(sparks, at, colour, radius);
  },
  burst(sparks, at, colour, radius) {
    ringOut(sparks, at, colour, radius);
    radiate(sparks, at, GLYPH.STAR, colour, 8, radius);
  },
  shock(sparks, at, colour, radius) {
    ringOut(sparks, at, colour, radius);
    const style = crisp(GLYPH.CRESCENT, colour, 0.12, 0.36);
    for (const heading of [0, QUARTER_TURN, Math.PI])
      sparks.add({ ...at, style, heading, travel: radius - 0.3, seconds: 0.28, growth: 1.4 });
  },
  shards: (sparks, at, colour, radius) =>
    radiate(sparks, at, GLYPH.DISC, colour, 14, Math.max(radius, 1.4)),
  bite(sparks, at, colour) {
    const style = crisp(GLYPH.CRESCENT, colour, 0.12, 0.2);
    for (const side of [-1, 1]) {
      const jaw = { x: at.x, y: at.y + side * 0.26, heading: side * QUARTER_TURN };
      sparks.add({ ...jaw, style, travel: -0.22, seconds: 0.22 });
    }
  },
  slow(sparks, at, colour, radius) {
    const style = crisp(GLYPH.DISC, colour, radius, radius, HAIRLINE);
    sparks.add({ ...at, style, seconds: 0.45, growth: 0.6 });
  },
  ward(sparks, at) {
    const style = crisp(GLYPH.BOX, WARD, 0.8, 0.8, HAIRLINE);
    sparks.add({ ...at, style, heading: TAU / 8, seconds: 0.3, growth: 0.5 });
  },
  mend(sparks, at) {
    for (let cross = 0; cross < 5; cross++) {
      const rise = { heading: QUARTER_TURN, travel: 1.1, seconds: 0.7, delay: cross * 0.05 };
      const spot = { x: at.x + spread(0.7), y: at.y + spread(0.3), ...rise };
      sparks.add({ ...spot, style: crisp(GLYPH.BOX, COLOURS.mint, 0.13, 0.04) });
      sparks.add({ ...spot, style: crisp(GLYPH.BOX, COLOURS.mint, 0.04, 0.13) });
    }
  },
};
