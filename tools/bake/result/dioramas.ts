// What stands on each of the four worlds. The middle of its ground is the origin.
import { at, both, fill, inside, linear, lit, solid, stroke } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import {
  along,
  box,
  cubic,
  diamond,
  lancet,
  line,
  mirrored,
  oval,
  polar,
  random,
  range,
  TAU,
  tube,
} from '../kit/paths';
import { GILT, SILVER } from '../seamstress/materials';

interface World {
  scenery(): void;
}

const SIDELIT = { light: [1, 0], ink: 3.2, rim: 1.2 };
const WALL = tone('#d4ecd0', '#4c9498', '#ffffff', '#7cc8b8');
const SLATE = tone('#14687c', '#0c3050', '#9dffdf', '#14687c');
const BARK = tone('#30103c', '#180828', '#ffb0c8', '#601848');
const MESA = tone('#e86030', '#982848', '#fff0b0', '#c84438');

function litWindow(d: string): void {
  stroke(d, INK, 2.6);
  lit('#ffb030', 7, () => fill(d, '#ffd860'));
}

function tower(x: number, y: number, w: number, h: number): void {
  at(x, y, 0, 1, () => {
    solid(`M${-w} 0V${-h}H${w}V0Q0 5 ${-w} 0Z`, WALL, w * 0.8, SIDELIT);
    for (const row of range(Math.floor(h / 9)))
      stroke(`M${(row % 3) * w * 0.5 - w * 0.8} ${-5 - row * 9}h${w * 0.5}`, SLATE.base, 0.7);
    fill(box(-w, -h, w * 2, 8), alpha(SLATE.shade, 0.5));
    const roof = `M0 ${-h - w * 4.2}Q${w * 0.3} ${-h - w * 1.4} ${w + 5} ${-h}Q${w} ${3 - h} 0 ${3 - h}`;
    solid(mirrored(roof), SLATE, w * 0.5, SIDELIT);
    solid(diamond(0, -h - w * 4.2, 2.4, 5), GILT, 1, { ink: 2 });
    for (const floor of range(Math.floor(h / 40)))
      litWindow(lancet(0, 28 - h + floor * 32, w * 0.3, 17));
  });
}

const SPIRES: World = {
  scenery() {
    tower(-84, -2, 12, 48);
    tower(76, -4, 13, 60);
    tower(-8, -8, 18, 138);
    tower(-48, 6, 15, 92);
    tower(38, 6, 14, 80);
    solid('M-36 12V-58L-5 -92L26 -58V12Z', WALL, 9, SIDELIT);
    solid('M-41 -54L-5 -98L31 -54H24L-5 -86L-34 -54Z', SLATE, 2, SIDELIT);
    litWindow(oval(-5, -52, 13));
    for (const i of range(8)) stroke(line([[-5, -52], polar(-5, -52, 13, (i * TAU) / 8)]), INK, 1);
    fill('M-16 12H6L26 30H-30Z', alpha('#ffe890', 0.75));
    litWindow(lancet(-5, 12, 11, 40));
    for (const [x, y, lean] of [
      [-116, 6, -0.14],
      [-74, 20, 0.1],
      [110, 6, 0.16],
    ])
      at(x, y, lean, 1, () => {
        solid('M-7 0V-13A7 7 0 0 1 7 -13V0Z', WALL, 4, SIDELIT);
        stroke('M0 -15V-5M-3 -12H3', SLATE.shade, 1.4);
      });
  },
};

function sword(x: number, y: number, lean: number, scale: number): void {
  const look = { ...SIDELIT, ink: 3.4 / scale };
  fill(oval(x, y, 20 * scale, 5 * scale), alpha(INK, 0.55));
  at(x, y, lean, scale, () => {
    solid('M-9 0L-12 -120H12L9 0Z', { ...SILVER, base: '#f0f8ff' }, 11, look);
    stroke('M0 -116V-30', SILVER.shade, 1.6);
    solid(box(-4.5, -160, 9, 38), BARK, 3, look);
    stroke('M-4 -134l8 -3M-4 -142l8 -3M-4 -150l8 -3', GILT.base, 1.4);
    solid(mirrored('M0 -132Q18 -124 34 -134Q40 -120 30 -117Q12 -118 0 -110'), GILT, 3, look);
    solid(oval(0, -164, 8), GILT, 3, look);
    solid(diamond(0, -121, 4, 6), SLATE, 1, { ink: 1.4 });
  });
}

const SWORDS: World = {
  scenery() {
    sword(-104, 0, -0.3, 0.42);
    sword(104, -2, 0.34, 0.48);
    sword(-58, -6, -0.2, 0.72);
    sword(54, -8, 0.24, 0.6);
    const water = 'M22 14C10 0 90 -2 92 12Q92 20 80 24Q86 40 84 170H52Q56 44 46 26Q26 24 22 14Z';
    fill(water, linear(0, 0, 0, 170, '#d8f8ff', '#70d0ff', '#58b0f8', alpha('#58b0f8', 0)));
    stroke(
      'M56 28q5 20 4 90M67 30q4 20 3 110M77 28q4 20 3 70',
      alpha('#ffffff', 0.8),
      1.6,
      [26, 9],
    );
    stroke(oval(58, 12, 16, 3.4), '#ffffff', 1.2);
    sword(-10, 12, 0.06, 1.26);
  },
};

function bough(
  x: number,
  y: number,
  heading: number,
  length: number,
  roll: () => number,
): string[] {
  const bend = roll() - 0.5;
  const end = polar(x, y, length, heading);
  const knees = [
    polar(x, y, length / 3, heading + bend),
    polar(...end, -length / 3, heading + bend),
  ];
  const limb = tube([x, y, ...knees.flat(), ...end], (t) => length ** 1.5 * (0.027 - t * 0.011));
  if (length < 14) return [limb];
  const forks = [-1, 1].flatMap((side) =>
    bough(...end, heading + side * (0.36 + roll() * 0.4), length * (0.64 + roll() * 0.12), roll),
  );
  return [limb, ...forks];
}

function shade(x: number, y: number, scale: number): void {
  at(x, y, 0, scale, () => {
    solid('M-15 0Q-10 -14 -13 -28L-16 -48L-5 -39H5L16 -48L13 -28Q10 -14 18 0Q0 6 -15 0Z', BARK, 3);
    both(() => lit('#ffffff', 5, () => fill(oval(5.5, -27, 3, 4.4), '#fff8d8')));
  });
}

const SHADOWS: World = {
  scenery() {
    fill('M-22 4L-54 28H26L10 4Z', alpha(BARK.base, 0.55));
    const tree = bough(-6, 2, -TAU / 4, 70, random(6)).join('');
    stroke(tree, BARK.rim, 1.2);
    fill(tree, BARK.shade);
    fill('M-42 8Q-18 0 -18 -30H6Q8 0 32 8Q10 10 0 5Q-8 14 -16 6Z', BARK.shade);
    shade(-96, 6, 0.8);
    shade(-58, 18, 1.1);
    shade(100, 6, 0.9);
  },
};

const ROAD: World = {
  scenery() {
    for (const mesa of [
      'M-126 2L-108 -34L-104 -92H-84L-80 -72H-66L-62 -34L-40 -10Z',
      'M56 -12L76 -34L80 -62H108L112 -28L128 0Z',
    ]) {
      solid(mesa, MESA, 14, SIDELIT);
      inside(mesa, () => stroke('M-130 -34H130M-130 -52H130M-130 -60H130', MESA.shade, 1.2));
    }
    const bends = [
      [[0, -24, 60, -12, -70, -6, -26, 34], (t: number) => 2 + t * 22],
      [[-26, 34, 10, 70, 20, 120, -70, 136], (t: number) => 24 * (1 - t ** 2.4)],
    ] as const;
    for (const [curve, width] of bends) stroke(tube(curve, width), INK, 4);
    for (const [curve, width] of bends) {
      fill(tube(curve, width), '#fff0c8');
      fill(
        tube(curve, (t) => width(t) * 0.88),
        '#44305c',
      );
      stroke(cubic(curve), '#ffd860', 2.2, [8, 8]);
    }
    const poles = range(3).map((i) => along([20, -20, 30, -12, 40, 0, 48, 22], i / 2));
    for (const [i, [x, y]] of poles.entries())
      at(x, y, 0.03, 0.36 + i * 0.34, () =>
        stroke('M0 0V-100M-16 -90H16M-12 -78H12', BARK.base, 4),
      );
    stroke('M21 -52Q28 -50 37 -67Q44 -56 51 -72', BARK.base, 1);
  },
};

export const WORLDS = [SPIRES, SWORDS, SHADOWS, ROAD];
