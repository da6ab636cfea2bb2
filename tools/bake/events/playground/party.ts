import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { vignette } from '../../kit/ossuary';
import { at, both, fill, glow, haze, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK, STEEL, type Tone } from '../../kit/palette';
import { box, diamond, mirrored, oval, random, range } from '../../kit/paths';
import { repeat, rounded, sliver } from '../modelling';
import { footShadow } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import { bunting, casement, clock, nursery } from './grounds';
import { elephant, rabbit } from './party-guests';
import {
  block,
  CREAM,
  DUSK,
  DUSK_SHADOW,
  PAINTBOX,
  PINK,
  painted,
  RED,
  SUNLIGHT,
  slab,
  TEAL,
  WINE,
  WOOD,
  YELLOW,
} from './toys';

const LAYOUT = EVENT_LAYOUTS.party;
const MIDDLE = 440;
const WICKS = range(6).map((i) => MIDDLE + (i - 2.5) * 24);
const WICK_Y = 194;
const SPONGE = painted('#f07a90');
const WRAPPING = painted('#6a48c8');

function room(): void {
  nursery('#1f5560', 540);
  casement(
    oval(MIDDLE, 236, 196),
    `${oval(MIDDLE, 236, 150)}M240 236h50M590 236h50M440 36v50`,
    MIDDLE,
    250,
    118,
  );
  for (const x of [830, 1130]) solid(slab(x - 50, 170, 100, 130), fogged(WOOD, DUSK, 0.5), 6);
  clock(830, 228, 38, '#c99a86');
  bunting([-20, 10, 120, 130, 300, 110, 440, 0], 11, 1.1, 0.25);
  bunting([440, 0, 600, 120, 800, 130, 960, 0], 12, 1.1, 0.25);
  bunting([900, 0, 1000, 110, 1200, 120, 1300, 30], 9, 1.1, 0.5);
  glow(MIDDLE, 190, 170, '#ffd08a', 0.35);
  block(860, 620, 60, fogged(TEAL, DUSK, 0.4));
  vignette(0.8);
  haze(470, 672, 440, INK, 1, 0.15);
  footShadow(LAYOUT.fighter);
}

function balloon(x: number, y: number, size: number, look: Tone): void {
  stroke(`M${x} ${y}c-16 90 18 120 ${(MIDDLE - x) * 0.1} ${346 - y}`, CREAM.under, 1.4);
  at(x, y, (x - MIDDLE) / 1800, size, () => {
    solid('M0 44L8 58H-8Z', look, 2, { ink: 2.4 });
    rounded(mirrored('M0 -46C50 -46 50 22 0 48'), look, 7, { ink: 3 });
    sliver([-8, -36, -22, -32, -28, -20, -28, -6], 4, alpha('#ffffff', 0.8));
  });
}

function tier(top: number, half: number, height: number): void {
  const lip = half * 0.17;
  const side = `M${-half} ${top}v${height}a${half} ${lip} 0 0 0 ${half * 2} 0v${-height}Z`;
  const detail = () =>
    stroke(`M${-half} ${top + height * 0.72}a${half} ${lip} 0 0 0 ${half * 2} 0`, WINE, 7);
  rounded(side, SPONGE, 9, { detail });
  const count = Math.round(half / 13);
  const drips = range(count).map((i) => {
    const [step, x] = [(half * 2) / count, half - ((i + 1) * half * 2) / count];
    const y = top + 8 + lip * Math.sqrt(Math.max(0, 1 - (x / half) ** 2));
    return `C${x + step} ${y + 12 + (i % 3) * 9} ${x} ${y + 12 + (i % 3) * 9} ${x} ${y}`;
  });
  solid(`M${-half} ${top}a${half} ${lip} 0 0 1 ${half * 2} 0v8${drips.join('')}Z`, CREAM, 3, {
    ink: 3,
  });
  for (const i of range(count)) {
    const angle = ((i + 0.5) * Math.PI) / count;
    solid(
      oval(Math.cos(angle) * half, top + height + Math.sin(angle) * lip, 8),
      i % 2 ? CREAM : RED,
      3,
      { ink: 2.4, rim: 0.6 },
    );
  }
}

function cake(): void {
  solid(oval(0, 470, 166, 30), STEEL, 4);
  tier(386, 140, 76);
  tier(310, 108, 68);
  tier(246, 78, 56);
  // The plaque is torn down the middle, and so is the soul that is iced on it.
  both((side) =>
    at(5, 436, 0.12, 1, () => {
      const half = 'M0 -28H56Q70 0 56 28H0L6 14L-3 2L6 -12Z';
      solid(half, CREAM, 3, {
        detail: () => fill(diamond(2, 0, 19, 23), side < 0 ? '#12b4d8' : RED.base),
      });
      stroke('M26 4q4 -16 8 -2t8 -2t10 0', WINE, 2.4);
    }),
  );
}

function candle(x: number, y: number, look: Tone): void {
  const detail = () =>
    repeat(5, (i) => stroke(`M${x - 6} ${y + 10 + i * 11}l12 -7`, CREAM.base, 3));
  solid(box(x - 5, y + 3, 10, 48), look, 2, { ink: 2.4, rim: 0.5, detail });
}

function flame(x: number, y: number): void {
  at(x, y, 0, 1, () => {
    solid('M0 2C-16 -2 -8 -22 1 -40C8 -22 15 -2 0 2Z', painted('#ff8a24'), 1, { ink: 2, rim: 0.4 });
    fill('M0 0C-8 -3 -4 -14 0 -23C4 -14 8 -3 0 0Z', '#fffbe0');
  });
}

function table(): void {
  const roll = random(7);
  const hem = range(10).map(() => 'q-31 34 -62 0');
  const detail = () => {
    for (const i of range(16)) fill(box(140 + i * 42, 490, 21, 160), alpha(RED.base, 0.42));
    for (const i of range(4)) fill(box(130, 508 + i * 42, 660, 21), alpha(RED.base, 0.42));
    for (const i of range(10))
      sliver(
        [200 + i * 58, 510, 198 + i * 59, 550, 196 + i * 60, 590, 204 + i * 62, 650],
        7,
        alpha(WINE, 0.4),
      );
    wash(linear(0, 500, 0, 650, alpha(DUSK, 0.15), alpha(DUSK, 0.7)));
  };
  for (const x of [220, 660]) solid(box(x, 600, 26, 76), fogged(WOOD, DUSK, 0.5), 5);
  solid(`M156 500H752L762 626${hem.join('')}Z`, CREAM, 5, { detail });
  solid('M196 452H712L752 502H156Z', CREAM, 4);
  for (const _ of range(60))
    fill(oval(roll(200, 710), roll(458, 496), 3, 1.6), PAINTBOX[Math.floor(roll(0, 3))].base);
  for (const x of [232, 660]) {
    solid(oval(x, 478, 42, 11), TEAL, 2);
    rounded(`M${x - 24} 478l6 -34q18 -9 36 0l6 34q-24 9 -48 0Z`, x < MIDDLE ? YELLOW : RED, 4);
  }
  at(MIDDLE, 0, 0, 1, cake);
  for (const [i, x] of WICKS.entries()) candle(x, WICK_Y, PAINTBOX[i % 3]);
  solid(box(604, 524, 152, 50), fogged(WRAPPING, INK, 0.9), 2);
  for (const x of [650, 692]) fill(`M${x - 13} 534l26 5q-13 17 -26 -5Z`, '#c6f03c');
  const ribbon = () => fill(box(666, 550, 28, 140), YELLOW.base);
  rounded(box(602, 556, 156, 124), WRAPPING, 10, { detail: ribbon });
}

function lid(): void {
  at(680, 518, 0, 1, () => {
    both(() => rounded('M0 0C10 -66 78 -60 58 -18Q40 0 0 0Z', YELLOW, 5));
    both(() => fill('M14 -8Q34 -42 46 -28Q40 -12 14 -8Z', YELLOW.shade));
    rounded(slab(-88, 0, 176, 42, 5), WRAPPING, 6, {
      detail: () => fill(box(-14, 0, 28, 44), YELLOW.base),
    });
    solid(oval(0, -4, 14, 11), YELLOW, 3);
  });
}

function knife(): void {
  solid('M-84 -12H24V18Q-50 22 -84 -12Z', STEEL, 5);
  rounded(slab(22, -14, 66, 22), RED, 4);
}

export const PARTY = {
  ...scenePictures(
    'party',
    LAYOUT,
    {
      back: room,
      balloons() {
        for (const [i, [x, y]] of [
          [76, 190],
          [128, 110],
          [748, 120],
          [690, 84],
        ].entries())
          balloon(x, y, 0.95 + (i % 2) * 0.1, [TEAL, RED, YELLOW, PINK][i]);
      },
      rabbit: () => at(228, 336, -0.06, 1, rabbit),
      elephant: () => at(660, 326, 0.06, 1, elephant),
      table,
      flames: () => repeat(WICKS.length, (i) => flame(WICKS[i], WICK_Y)),
      knife: () => at(580, 262, -0.45, 1, knife),
      lid,
    },
    pooled([440, 250], SUNLIGHT, DUSK_SHADOW, 500),
  ),
  ...emblemPictures('party-', {
    cake: () =>
      at(0, 0, 0, 0.62, () => {
        tier(10, 70, 40);
        tier(-42, 48, 42);
      }),
    wish() {
      for (const [i, x] of [-26, 0, 26].entries()) {
        candle(x, -6, PAINTBOX[i]);
        flame(x, -6);
      }
    },
  }),
};
