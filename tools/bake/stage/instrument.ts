// The organ's moving parts: the keyboard that is the arena's lid, its spouts and its horns.
import { ARENA_HALF_WIDTH } from '../../../renderer/modes/run/descent/stage/atlas';
import { KEY_LENGTH, KEYBOARD_TAPER, KEYS } from '../../../renderer/modes/run/descent/stage/layout';
import { skull } from '../kit/bones';
import { flue } from '../kit/organ';
import { at, both, fill, glow, haze, linear, lit, radial, solid, stroke } from '../kit/paint';
import { alpha, BONE, BRASS, EMBER, FLAME, fogged, INK, type Tone } from '../kit/palette';
import {
  along,
  box,
  type Curve,
  diamond,
  lerp,
  mirrored,
  oval,
  poly,
  random,
  range,
  tube,
} from '../kit/paths';

const KEY_FRONT = -14;
const KEY_BACK = KEY_FRONT - KEY_LENGTH;
const KEY_WIDTH = (ARENA_HALF_WIDTH * 2) / KEYS;
const HORN_RADIUS = 24;
const HORN_JOINTS = [0, 0.36, 0.64, 0.9];
const KNUCKLE =
  'M-20 -18C-12 -20 -8 -28 0 -26C8 -22 6 -6 1 0C6 6 8 22 0 26C-8 28 -12 20 -20 18Q-10 0 -20 -18Z';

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
  for (const i of range(41)) fill(diamond((i - 20) * 14, -51.5, 3.4, 2.2), BRASS.base);
  for (const i of range(KEYS)) {
    const face = poly([key(i, 0), key(i + 1, 0), key(i + 1, 1), key(i, 1)]);
    const lip = box(key(i, 1)[0], KEY_FRONT, KEY_WIDTH, 9);
    fill(
      face,
      linear(0, KEY_BACK, 0, KEY_FRONT, '#1c1c3a', '#8a8498', i % 4 ? '#dccdb4' : '#c9b898'),
    );
    fill(lip, '#756680');
    stroke(face + lip, INK, 1.8);
  }
  stroke('M-300 -2H300', BRASS.shade, 2);
  both(() =>
    at(ARENA_HALF_WIDTH, 0, 0, 1, () => {
      solid('M-20 -56Q4 -62 12 -44C40 -50 50 -8 24 1H0L2 -16Z', gilt, 5);
      skull(21, -22, 13, BONE, 0.1);
    }),
  );
}

export function sharps(): void {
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
  fill(face, linear(0, KEY_BACK, 0, KEY_FRONT, EMBER, FLAME, '#fff3d6'));
  fill(lip, EMBER);
  stroke(face + lip, INK, 1.6);
}

/** Its mouth is at the origin. */
export function spout(): void {
  solid(mirrored('M0 -27L6.5 -27L6 -9Q7 -4 11 -2L10 2L0 2'), BONE, 6, { light: [1, 0], ink: 2.6 });
  stroke('M-6 -11H6', BRASS.base, 2.6);
  fill(oval(0, 1, 8, 2.4), INK);
}

function hornBone(curve: Curve, i: number, shade: Tone): void {
  const roll = random(curve[0] + i);
  const [from, to] = HORN_JOINTS.slice(i, i + 2);
  const waist = (t: number) => Math.abs((2 * (t - from)) / (to - from) - 1) ** 4;
  const radius = (t: number) => girth(t) * (0.8 + waist(t) * (t > 0.8 ? 0.1 : 0.36));
  const look = { light: [-0.9, -0.5], rim: 2 };
  const detail = () => {
    at(...along(curve, from), 1, () => haze(0, 0, 70, shade.shade, 0.8));
    at(...along(curve, to), 1, () => haze(0, 0, 50, shade.under, 0.35));
    for (const _ of range(26)) {
      const grain = `M0 ${roll(-20, 20)}h${roll(8, 30)}`;
      at(...along(curve, roll(from, to)), 1, () => stroke(grain, alpha(INK, 0.28)));
    }
  };
  solid(tube(curve, radius, from, to), shade, HORN_RADIUS * 0.7, { ...look, detail });
  if (i === 0) return;
  at(...along(curve, from), girth(from) / 20, () => {
    solid('M0 -22H16Q20 0 16 22H0Z', fogged(BRASS, INK, 0.15), 12, { ...look, ink: 2.6, rim: 1 });
    stroke('M12 -16Q15 0 12 17', BRASS.rim, 2.6, [0.1, 6]);
    solid(KNUCKLE, shade, 8, { ...look, ink: 2.2, rim: 1.4 });
  });
}

const girth = (t: number) => HORN_RADIUS * (1.02 - t * 0.36);

/** Long bones socketed end to end into a rib. */
export function horn(curve: Curve, shade: Tone, isAlight: boolean): void {
  lit(INK, 22, () => fill(tube(curve, girth), alpha(INK, 0.5)));
  for (const i of range(3).reverse()) hornBone(curve, i, shade);
  for (const t of [0.47, 0.51, 0.55, 0.72, 0.76, 0.8]) {
    const h = girth(t) / 2;
    const vent = `M-3 ${-h}Q9 0 -3 ${h}Q0 0 -3 ${-h}Z`;
    at(...along(curve, t), 1, () => {
      stroke(vent, shade.ink, 3);
      if (isAlight) lit(EMBER, 5, () => fill(vent, EMBER));
    });
  }
  const upright = (t: number, scale: number, draw: () => void) => {
    const [x, y, heading] = along(curve, t);
    at(x, y, heading - Math.PI / 2, scale, draw);
  };
  upright(0.21, 1, () => flue(0, 19, isAlight));
  upright(0, 1.2, () => {
    const crown = mirrored('M0 -10C8 -24 30 -20 29 -4C28 6 22 10 20 22Q10 14 0 24');
    solid(crown, shade, 7, { light: [-0.9, -0.5], ink: 2.6, rim: 1.4 });
    fill(oval(0, -7, 15, 4.4), isAlight ? FLAME : shade.ink);
  });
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
  };
  solid(flare(1), { ...BRASS, base: BRASS.shade, shade: '#40201e' }, 12, {
    light: [0, -1],
    detail,
  });
  solid('M70 -21H82Q87 0 82 21H70Q75 0 70 -21Z', BRASS, 10, { light: [0, -1] });
  solid(oval(0, 0, 17, 48), BRASS, 3);
  fill(oval(-1.5, 0, 12, 41), radial(4, 0, 44, INK, '#1c0a1c', '#5a2c24'));
}

export function throat(): void {
  fill(oval(-1.5, 0, 12, 41), radial(0, 0, 42, '#fff3d6', FLAME, EMBER, '#c2302c'));
}

export function blast(): void {
  const roll = random(5);
  at(0, 0, Math.PI, 1, () => {
    fill(
      'M0 -30L108 -68V68L0 30Z',
      radial(0, 0, 108, alpha(EMBER, 0.7), alpha(EMBER, 0.16), alpha(EMBER, 0)),
    );
    for (const i of range(9)) {
      const reach = i % 2 ? roll(18, 26) : roll(34, 48);
      at(-6, (i - 4) * 4, (i - 4) * 0.19, 1, () => fill(`M4 -4L${reach} 0L4 4Z`, FLAME));
    }
  });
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
