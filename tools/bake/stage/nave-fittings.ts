// What stands on the nave's floor, and hangs from its vault.
import { FIGHTER_SPOT } from '../../../renderer/modes/run/descent/scene/layout';
import type { Candle } from '../../../renderer/modes/run/descent/stage/air-parts';
import { PIXELS_PER_UNIT } from '../../../renderer/modes/run/descent/stage/atlas';
import { flame, heap, skull } from '../kit/bones';
import { at, both, fill, glow, haze, linear, lit, solid, stroke, using, wash } from '../kit/paint';
import { alpha, BRASS, CYAN, EMBER, fogged, INK, LINING, mix, tone } from '../kit/palette';
import { lancet, oval, random, range, tube } from '../kit/paths';
import { stair, stoneIn, taper } from './masonry';
import type { Mood } from './mood';

const FLOOR_Y = 176;
/** Redder than a flame, which over teal would turn olive. */
const CANDLE_STAIN = '#ff7c48';
/** The fighter's feet are so far under its middle, as a share of its size. */
const FEET_SHARE = 0.41;
export const DAIS = {
  x: FIGHTER_SPOT.x * PIXELS_PER_UNIT,
  y: (FIGHTER_SPOT.size * FEET_SHARE - FIGHTER_SPOT.y) * PIXELS_PER_UNIT,
};
const CANDLE_BANKS: readonly (readonly Candle[])[] = [
  [
    [628, 112, 66, 7],
    [606, 118, 88, 7.5],
    [584, 130, 54, 6.5],
    [618, 142, 34, 6],
    [562, 146, 40, 6],
    [596, 156, 24, 6],
    [538, 162, 24, 5.5],
  ],
  [
    [452, 180, 30, 5],
    [434, 184, 18, 4.6],
    [470, 186, 14, 4.6],
  ],
  [
    [-392, 180, 30, 5.4],
    [-372, 184, 20, 5],
    [-410, 184, 14, 4.6],
  ],
];

/** It hangs from the origin. */
export function banner({ deep }: Mood): void {
  const cloth = 'M-34 -160H34L37 176L22 156L12 204L-2 168L-18 192L-26 150L-36 166Z';
  const detail = () => {
    wash(linear(-36, 0, 36, 0, ...[0.7, 0.1, 0.55, 0, 0.4, 0].map((each) => alpha(deep, each))));
    stroke('M-27 -160V146M27 -160V150', alpha(BRASS.base, 0.6), 2);
    skull(0, 116, 15, fogged(BRASS, deep, 0.4));
  };
  solid(cloth, fogged(LINING, deep, 0.25), 3, { detail });
}

/** The way that the fighter came in by, which is a clear dark for it to stand against. */
export function doorway(mood: Mood): void {
  at(DAIS.x, DAIS.y + 10, 0, 1, () => {
    for (const i of range(3)) {
      const arch = lancet(0, 0, 98 - i * 11, 236 - i * 14);
      solid(arch, stoneIn(mood, i * 0.24), 4, { light: [0.6, -0.5], ink: 3 });
      if (i === 0) stroke(lancet(0, 0, 92, 229), alpha(INK, 0.6), 6, [0.1, 19]);
    }
    fill(lancet(0, 0, 68, 196), linear(0, -196, 0, 0, INK, '#06121e', '#0c3446', '#16708a'));
    glow(10, -60, 110, CYAN, 0.3);
  });
}

/** It climbs the pipes from behind the heaped skulls. */
export function floorFire(side: number): void {
  const roll = random(3 + side);
  glow(480, FLOOR_Y - 10, 380, '#e02818', 0.6, 0.7);
  for (const [tip, root, height] of [
    ['#b0182c', '#600c28', 270],
    ['#f04820', '#a01424', 190],
    ['#ffb048', '#e8481c', 120],
  ] as const) {
    const flames = range(20).map((i) => {
      const [x, reach] = [330 + i * 26, height * roll(0.45, 1)];
      const rise = (share: number) => FLOOR_Y + 20 - reach * share;
      const curve = [x, rise(0), x - 26, rise(0.45), x + 30, rise(0.65), x + roll(-8, 12), rise(1)];
      return tube(curve, (t) => 21 * (1 - t));
    });
    const heat = linear(0, FLOOR_Y - height, 0, FLOOR_Y, alpha(tip, 0.8), tip, root);
    lit(root, 10, () => fill(flames.join(''), heat));
  }
}

function dais(mood: Mood): void {
  const top = tone('#3c5c70', '#1c2c44', '#a8f4ff', '#24384c');
  at(DAIS.x, DAIS.y, 0, 1, () => {
    solid('M-90 0V26A90 17 0 0 0 90 26V0Z', stoneIn(mood, 0.62), 10, { light: [1, 0] });
    for (const x of [-72, -44, -15, 15, 44, 72])
      skull(x, 29 - (x * x) / 700, 8.5, stoneIn(mood, 0.05));
    glow(86, 22, 54, EMBER, 0.5, 0.6);
    solid(oval(0, 0, 94, 18), top, 2);
    stroke('M62 13l-8 -7l6 -5M-70 -10l8 8l-6 9', INK, 1.2);
    glow(30, 0, 84, CYAN, 0.85, 0.22);
    lit(CYAN, 5, () => stroke(oval(0, 0, 78, 13), alpha('#b8f8ff', 0.8), 1.4));
    fill(oval(-8, 0, 40, 7.5), alpha(INK, 0.72));
  });
}

function candleBank(bank: readonly Candle[]): void {
  const [x, y, height] = bank[1];
  const reach = 84 + bank.length * 17;
  const pool = (colour: string) => haze(x, y - height / 2, reach, colour, 0.76);
  using({ globalCompositeOperation: 'color' }, () => pool(CANDLE_STAIN));
  using({ globalCompositeOperation: 'color-dodge' }, () => pool('#e0b078'));
  for (const candle of bank) taper(candle);
  for (const [left, foot, tall, radius] of bank) {
    stroke(`M${left} ${foot - tall + 2}v-4`, INK, 1.4);
    flame(left, foot - tall - 1, radius * 1.25, '#e88c34', '#fff6d8');
  }
}

/** Skulls heaped against the fog, dark enough in front to write on. */
export function naveFloor(mood: Mood): void {
  const bones = (row: number) => {
    const old = tone(mix(mood.fog, '#8c8490', 0.4), mood.deep, mood.glass, mood.fog);
    return { ...fogged(old, mood.deep, Math.min(0.9, 0.42 + row * 0.16)), ink: INK };
  };
  both((side) => {
    const mound = (x: number) => Math.max(0, 70 - Math.abs(x - 640) * 0.5) * (side > 0 ? 1 : 0.2);
    heap(320, 900, (x) => FLOOR_Y - mound(x), 520, 18, bones, 3 + side);
    stair(mood);
  });
  for (const bank of CANDLE_BANKS) candleBank(bank);
  dais(mood);
  fill(
    'M-900 176H900V300H-900Z',
    linear(0, 176, 0, 300, ...[0, 0.8, 0.9, 0].map((each) => alpha(INK, each))),
  );
  wash(linear(0, 300, 0, 680, alpha(INK, 0), alpha(INK, 0.7)));
}
