// What is seen as a blow lands on the foe.

import { lerp, type Point, QUARTER_TURN, TAU } from '../../../../../game/core/maths';
import type { ArtMotif } from '../../../../../game/run/descent/art';
import type { Sparks } from '../../../../engine/effects/flat-sparks';
import { spread } from '../../../../engine/effects/scatter';
import type { FlashGate } from '../../../../engine/graphics/comfort';
import type { QuadStyle } from '../../../../engine/graphics/flat-quads';
import { COLOURS, type Rgb } from '../../../../engine/graphics/palette';
import type { Flights } from './flights';
import { GLYPH, glyph } from './glyphs';
import { FOE_HEART } from './layout';

export interface Landing {
  /** Both are drawn in glyphs. */
  readonly sparks: Sparks;
  readonly flights: Flights;
  readonly flashes: FlashGate;
  readonly from: Point;
  readonly colour: Rgb;
  /** From 0 to 1. */
  readonly force: number;
}

function nearHeart(reach: number): Point {
  return { x: FOE_HEART.x + spread(reach), y: FOE_HEART.y + spread(reach * 0.6) };
}

function scatter({ sparks, force }: Landing, count: number, style: (size: number) => QuadStyle) {
  for (let index = 0; index < count * force; index++)
    sparks.add({
      ...FOE_HEART,
      style: style(lerp(0.18, 0.45, Math.random())),
      heading: Math.random() * TAU,
      travel: lerp(1.5, 5.5, Math.random()),
      seconds: lerp(0.6, 1, Math.random()),
      delay: Math.random() * 0.25,
      growth: 0.5,
    });
}

function volley(landing: Landing, style: (size: number) => QuadStyle): void {
  const { flights, from, force } = landing;
  for (let index = 0; index < 14 * force; index++) {
    const timing = { seconds: 0.22, delay: index * 0.025 };
    flights.add({ style: style(0.42), from, to: nearHeart(1), bow: spread(3.5), ...timing });
  }
  scatter(landing, 26, style);
}

function slash({ sparks, colour, force }: Landing, heading: number, delay: number): void {
  const style = glyph(GLYPH.CRESCENT, colour, 0.9 * force, 3 * force);
  const at = { x: FOE_HEART.x - Math.cos(heading) * 0.9, y: FOE_HEART.y - Math.sin(heading) * 0.9 };
  sparks.add({ ...at, style, heading, delay, seconds: 0.4, travel: 0.7, growth: 1.25 });
}

/** A plain Strike. */
export function landStrike(landing: Landing): void {
  slash(landing, 0.7, 0);
  if (landing.force === 1) slash({ ...landing, colour: COLOURS.gold }, Math.PI - 0.7, 0.07);
  scatter(landing, 12, (size) => glyph(GLYPH.STAR, COLOURS.gold, size * 0.8));
}

export const ART_LANDINGS: Record<ArtMotif, (landing: Landing) => void> = {
  beam(landing) {
    const { sparks, colour, force } = landing;
    const pillar = (tint: Rgb, width: number, seconds: number) => {
      const style = { ...glyph(GLYPH.BOX, tint, 60, width * force), glow: 0.9 };
      sparks.add({ x: 0, y: 3, style, heading: QUARTER_TURN, seconds, growth: 0.12 });
    };
    const mayFlash = landing.flashes.allows();
    pillar(colour, mayFlash ? 2 : 0.4, 0.8);
    if (mayFlash) pillar(COLOURS.white, 1.1, 0.7);
    for (let ring = 0; ring < 4; ring++) {
      const style = glyph(GLYPH.DISC, colour, 1.2, 0.3, 0.06);
      sparks.add({ x: 0, y: ring * 2 - 1.5, style, seconds: 0.6, delay: ring * 0.05, growth: 2.6 });
    }
    scatter(landing, 20, (size) => glyph(GLYPH.STAR, colour, size));
  },
  rings(landing) {
    const { sparks, flights, from, colour, force } = landing;
    for (let ring = 0; ring < 5 * force; ring++) {
      const tint = ring % 2 ? COLOURS.white : colour;
      const delay = ring * 0.07;
      const thrown = glyph(GLYPH.DISC, tint, 0.4, 1.2, 0.1);
      flights.add({ style: thrown, from, to: FOE_HEART, seconds: 0.2, delay });
      const style = glyph(GLYPH.DISC, tint, 0.6, 0.6, 0.2 - ring * 0.03);
      sparks.add({ ...FOE_HEART, style, seconds: 0.6, delay, growth: 7 - ring });
    }
    scatter(landing, 12, (size) => glyph(GLYPH.DISC, colour, size, size, 0.06));
  },
  blades(landing) {
    for (let cut = 0; cut < 5 * landing.force; cut++) slash(landing, 0.6 + cut * 2.2, cut * 0.08);
    scatter(landing, 16, (size) => glyph(GLYPH.CRESCENT, landing.colour, size * 0.7, size));
  },
  stars: (landing) => volley(landing, (size) => glyph(GLYPH.STAR, landing.colour, size * 1.3)),
  coins: (landing) => volley(landing, (size) => glyph(GLYPH.COIN, COLOURS.gold, size * 0.8)),
  flames(landing) {
    const { sparks, colour, force } = landing;
    for (let flame = 0; flame < 26 * force; flame++) {
      const x = spread(3);
      const size = lerp(1.6, 0.7, Math.abs(x) / 3) * lerp(0.6, 1, Math.random());
      const style = glyph(GLYPH.FLAME, colour, size, size * 0.6);
      const rise = { heading: QUARTER_TURN - x * 0.08, travel: size * 2.6, growth: 0.55 };
      sparks.add({ x, y: 3.9, style, seconds: 0.6, delay: flame * 0.018, ...rise });
    }
  },
};
