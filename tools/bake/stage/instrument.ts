// The organ's moving parts: the keyboard that is the arena's lid, its spouts and its horns.

import {
  KEY_LENGTH,
  KEY_WIDTH,
  KEYBOARD_TAPER,
  KEYS,
} from '../../../renderer/modes/run/descent/organist/layout';
import { ARENA_HALF_WIDTH } from '../../../renderer/modes/run/descent/stage/atlas';
import {
  at,
  atop,
  both,
  fill,
  glow,
  haze,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, BONE, BRASS, EMBER, FLAME, fogged, INK } from '../kit/palette';
import { box, lerp, mirrored, oval, poly, range, tube } from '../kit/paths';
import { edgeLight } from './shading';

const KEY_FRONT = -14;
const KEY_BACK = KEY_FRONT - KEY_LENGTH;
const SPOUTS = 15;

const key = (i: number, t: number) => [
  (i - KEYS / 2) * KEY_WIDTH * lerp(KEYBOARD_TAPER, 1, t),
  lerp(KEY_BACK, KEY_FRONT, t),
];

export function keyboard(): void {
  const gilt = fogged(BRASS, '#1a1030', 0.15);
  solid(mirrored('M0 -57L296 -57L322 0L0 0'), {
    ...fogged(BRASS, '#1c0820', 0.8),
    rim: BRASS.base,
  });
  for (const i of range(KEYS)) {
    const face = poly([key(i, 0), key(i + 1, 0), key(i + 1, 1), key(i, 1)]);
    const lip = box(key(i, 1)[0], KEY_FRONT, KEY_WIDTH, 9);
    fill(face, linear(0, KEY_BACK, 0, KEY_FRONT, '#14122c', '#8c8094', '#f0d8b4'));
    fill(lip, '#8c5c48');
    stroke(face + lip, INK, 1.8);
  }
  sharps();
  atop(() => {
    wash(linear(-320, 0, 320, 0, ...[0.3, 0, 0, 0, 0.36].map((each) => alpha('#140c2c', each))));
    haze(0, -16, 140, EMBER, 0.5, 0.3);
  });
  stroke('M-300 -2H300', BRASS.shade, 2);
  both(() =>
    at(ARENA_HALF_WIDTH, 0, 0, 1, () => {
      solid('M-20 -56Q4 -62 12 -44C40 -50 50 -8 24 1H0L2 -16Z', gilt, 5, {
        detail: () => wash(linear(0, -60, 0, 0, '#1a1030b0', '#1a103000', '#ff8a3080')),
      });
      stroke('M8 -38C30 -46 38 -14 20 -10C8 -8 6 -26 17 -27Q24 -26 21 -19', INK, 2.6);
    }),
  );
}

function sharps(): void {
  for (const i of range(KEYS).filter((n) => [1, 2, 4, 5, 6].includes(n % 7))) {
    const corners = [
      key(i - 0.28, -0.06),
      key(i + 0.28, -0.06),
      key(i + 0.28, 0.58),
      key(i - 0.28, 0.58),
    ];
    fill(poly(corners), '#0d0a1f');
    stroke(`M${key(i - 0.2, 0.44)}L${key(i + 0.2, 0.44)}`, '#6a6498', 1.2);
  }
}

export function litKey(): void {
  const face = box(-KEY_WIDTH / 2, KEY_BACK, KEY_WIDTH, KEY_LENGTH + 5);
  const lip = box(-KEY_WIDTH / 2, KEY_FRONT + 5, KEY_WIDTH, 5);
  fill(face, linear(0, KEY_BACK, 0, KEY_FRONT, EMBER, '#ffc83c', '#fff3b8'));
  fill(lip, EMBER);
  stroke(face + lip, INK, 1.6);
}

/** Its mouth is at the origin. */
export function spout(shade = BONE): void {
  solid(mirrored('M0 -27L6.5 -27L6 -9Q7 -4 11 -2L10 2L0 2'), shade, 6, { light: [1, 0], ink: 2.6 });
  stroke('M-6 -11H6', shade.under, 2.6);
  fill(oval(0, 1, 8, 2.4), INK);
}

/** The spouts at rest, which hang from the origin's height. */
export function idleSpouts(): void {
  const cold = fogged(BONE, '#16223c', 0.55);
  for (const i of range(SPOUTS))
    at((i - (SPOUTS - 1) / 2) * KEY_WIDTH * 2, 10, 0, 0.75, () => spout(cold));
}

/** It opens toward -x, with its mouth at the origin. */
export function bell(): void {
  const flare = (share: number) =>
    `M0 ${-44 * share}C16 ${-24 * share} 40 ${-18 * share} 78 ${-17 * share}` +
    `V${17 * share}C40 ${18 * share} 16 ${24 * share} 0 ${44 * share}Z`;
  const detail = () => {
    at(0, -5, 0, 1, () => fill(flare(0.5), BRASS.base));
    at(0, -10, 0, 1, () => fill(flare(0.13), BRASS.rim));
    stroke('M30 -30Q40 0 30 30M37 -30Q47 0 37 30', '#4a2420', 1.4);
    edgeLight(flare(1), '#30101cc0', 0, -9, 4);
    edgeLight(flare(1), '#ff9a40', 0, -2);
  };
  solid(flare(1), { ...BRASS, base: '#b87434', shade: '#5c3024' }, 12, {
    light: [0, -1],
    detail,
  });
  solid('M70 -21H82Q87 0 82 21H70Q75 0 70 -21Z', BRASS, 10, { light: [0, -1] });
  solid(oval(0, 0, 17, 48), BRASS, 3);
  fill(oval(-1.5, 0, 12, 41), radial(4, 0, 44, '#e0502c', '#701428', '#1c0a1c', INK));
}

export function throat(): void {
  fill(oval(-1.5, 0, 12, 41), radial(0, 0, 42, '#fff3d6', FLAME, EMBER, '#c2302c'));
}

/** Crisp rays, thin enough to hide no bullet. */
export function blast(): void {
  const coats = [
    [EMBER, 1],
    ['#ffd84a', 0.88],
    ['#fffdf4', 0.56],
  ] as const;
  for (const [colour, size] of coats) {
    const points = range(27).map((i) => {
      const angle = (i - 13) * 0.115;
      const reach = size * (i % 2 ? 1.12 - (i % 4) * 0.12 : 0.42);
      return [6 - Math.cos(angle) * reach * 56, Math.sin(angle) * reach * 52];
    });
    fill(poly([...points, [9 * size, 0]]), colour);
  }
}

/** A leaf of his score. */
export function sheet(): void {
  const leaf = 'M-16 -21Q2 -17 17 -22Q12 0 18 19Q0 24 -15 21Q-20 0 -16 -21Z';
  stroke(leaf, INK, 2.4);
  fill(leaf, linear(-16, -20, 16, 22, '#7c8898', '#d0c8b4', '#f0b878'));
  for (const row of range(3)) {
    const y = row * 12 - 14;
    stroke(`M-13 ${y}h25m-25 2.4h25m-25 2.4h25`, '#3c3450', 0.5);
    for (const i of range(3)) {
      const [x, pitch] = [i * 8 - 9, y + ((i + row) % 3) * 2 + 1];
      fill(oval(x, pitch, 1.9, 1.4), INK);
      stroke(`M${x + 1.6} ${pitch}v-6`, INK, 0.8);
    }
  }
}

/** It leaves a spout's mouth, which is at the origin. */
export function jet(): void {
  const tongue = mirrored('M0 -1L8 -1C12 8 4 14 0 25');
  fill(tongue, EMBER);
  at(0, 0, 0, 0.66, () => fill(tongue, '#fff0b8'));
}

export function plume(): void {
  const coats = [
    ['#c8264a', 19, 100],
    [EMBER, 14, 78],
    [FLAME, 7, 46],
  ] as const;
  for (const [colour, r, reach] of coats) {
    for (const lean of [-0.7, 0.7, 0]) {
      const share = 1 - Math.abs(lean) * 0.5 + lean * 0.08;
      const [tip, root] = [-reach * share, lean * r * 0.5];
      const tongue = [
        root,
        -4,
        root + lean * r - 8,
        tip * 0.4,
        root + 14,
        tip * 0.6,
        lean * r * 1.5,
        tip,
      ];
      fill(
        tube(tongue, (t) => r * share * (1 - t) * Math.min(1, 0.6 + t * 3)),
        colour,
      );
    }
  }
  glow(0, -14, 20, FLAME, 0.5);
}
