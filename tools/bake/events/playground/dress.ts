// The Playground's events are chalked on a slate, which hangs from a swing's ropes.
import { at, both, erased, fill, haze, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK, type Tone } from '../../kit/palette';
import { box, oval, range } from '../../kit/paths';
import type { Picture } from '../../kit/picture';
import { BANNER, BANNER_CHAIN } from '../banner';
import { repeat } from '../modelling';
import { COIN } from '../props';
import { emblemPictures } from '../scene-pictures';
import { TABLETS } from '../tablet';
import { clock } from './grounds';
import {
  block,
  CHALK,
  CREAM,
  chalk,
  DUSK,
  fivePointed,
  NAVY,
  PAINTBOX,
  painted,
  RED,
  slab,
  TEAL,
  WOOD,
  YELLOW,
} from './toys';

const SLATE = painted('#12262e');

function slate(): void {
  solid(slab(-222, 8, 444, 594, 18), fogged(WOOD, DUSK, 0.15), 5);
  const smears = () =>
    repeat(9, (i) => haze(Math.sin(i * 5) * 150, 80 + i * 60, 150, CHALK, 0.05, 0.4));
  solid(slab(-207, 52, 414, 530, 6), { ...SLATE, shade: '#0a141c', rim: INK, under: INK }, 6, {
    detail: smears,
  });
  solid(slab(-196, 16, 392, 29, 5), fogged(NAVY, INK, 0.7), 2, { ink: 2 });
  stroke('M-196 30H196', COIN.base, 2.4);
  for (const i of range(12))
    solid(oval(i < 7 ? i * 21 - 180 : i * 21 - 51, 30, 10, 12), PAINTBOX[i % 4], 3, {
      ink: 2.4,
      rim: 0.8,
    });
  both(() => chalk(fivePointed(186, 74, 10), 2, 0.5));
  solid(slab(-232, 584, 464, 18, 5), WOOD, 4);
  for (const [i, look] of [CREAM, YELLOW, TEAL].entries())
    solid(slab(96 + i * 38, 575, 30 - i * 5, 9, 3), look, 2, { ink: 2, rim: 0.4 });
}

function rope(): void {
  for (const i of range(30))
    at(0, i * 8 + 3, -0.6, 1, () => solid(oval(0, 0, 7, 4), WOOD, 2, { ink: 1.6, rim: 0.6 }));
  erased(() => wash(linear(0, 110, 0, 230, INK, alpha(INK, 0))));
}

/** A strip torn from an exercise book, and taped up. */
function strip(paper: Tone, rule: string, tape: Tone): Picture {
  const torn = range(11)
    .map((i) => `l${i % 2 ? 4 : -4} 8`)
    .join('');
  const detail = () => {
    for (const i of range(5)) stroke(`M-200 ${i * 18 - 36}H200`, rule, 0.8);
    stroke('M-178 -50V50', alpha(RED.base, 0.6), 1.4);
  };
  const draw = () => {
    solid(`M-192 -44H192${torn}H-192Z`, paper, 2, { ink: 3, rim: 0.8, detail });
    both(() => at(182, -36, 0.6, 1, () => fill(box(-15, -5, 30, 10), alpha(tape.base, 0.9))));
  };
  return { box: TABLETS.tablet.box, draw };
}

export const DRESS: Record<string, Picture> = {
  'playground-banner': { box: BANNER.box, draw: slate },
  'playground-chain': { box: BANNER_CHAIN.box, draw: rope },
  'playground-tablet': strip(painted('#4a1630'), alpha(CHALK, 0.06), fogged(TEAL, DUSK, 0.3)),
  'playground-tablet-lit': strip(painted('#fff2df'), alpha(TEAL.base, 0.2), YELLOW),
  ...emblemPictures('playground-', {
    omen() {
      both(() => solid(oval(25, -30, 15, 12), COIN, 3));
      solid(oval(0, 6, 38), RED, 4, { ink: 5 });
      clock(0, 6, 29);
    },
    onward() {
      block(-4, 6, 62, TEAL);
      solid(slab(-29, -19, 50, 50, 4), TEAL, 1, { ink: 0 });
      solid('M-24 -1H-4V-14L18 6L-4 26V13H-24Z', CREAM, 2);
    },
  }),
};
