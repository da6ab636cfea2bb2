// The Organist's clothes. A sleeve runs along +x from the joint at its origin.
import { at, fill, glow, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, BRASS, fogged, INK, LINING, tone } from '../kit/palette';
import { along, type Curve, cubic, diamond, oval, range, star, tube } from '../kit/paths';

const VELVET = tone('#2c1458', '#0e0828', '#c8f4f0', '#c0346a');
const LACE = tone('#dcd8d0', '#5d6488', '#d8fff0', '#f0b894');
const SILK = { ...LINING, base: '#a8185a' };

function folds(creases: readonly Curve[], light = '#8a5ad8', dark = '#0a0622'): void {
  for (const curve of creases) {
    const crease = (width: number) => tube(curve, (t) => Math.sin(t * Math.PI) * width);
    at(3, -5, 0, 1, () => fill(crease(5.5), alpha(light, 0.42)));
    fill(crease(4.2), dark);
  }
}

function velvet(d: string, creases: readonly Curve[], more?: () => void): void {
  const detail = () => {
    for (const i of range(20 * 16)) {
      const [x, y] = [-70 + (i % 20) * 18, -160 + Math.floor(i / 20) * 24 + (i % 2) * 12];
      fill(star(x, y, 7, 10) + oval(x, y + 12, 1), alpha('#c88ae8', 0.15));
    }
    glow(60, -44, 110, '#6a3ac8', 0.5, 0.4);
    glow(90, 56, 130, '#c0205a', 0.5, 0.4);
    folds(creases);
    more?.();
  };
  solid(d, VELVET, 24, { light: [0, -1], rim: 2.8, ink: 4.4, detail });
}

/** Gold thread: a cord with leaves along it. */
function braid(curve: Curve, leaves: number): void {
  stroke(cubic(curve), INK, 4);
  stroke(cubic(curve), BRASS.base, 2);
  for (const i of range(leaves)) {
    at(...along(curve, (i + 0.5) / leaves), [1, i % 2 ? 1 : -1], () =>
      fill('M-3 0Q-2 -8 8 -8Q6 -1 -3 0Z', i % 2 ? BRASS.under : BRASS.base),
    );
  }
}

function collar(): void {
  const wing = 'M30 10L60 -110L176 -182Q164 -146 184 -122Q156 -106 164 -76Q132 -64 128 -20L110 10Z';
  solid(wing, SILK, 12, {
    rim: 2,
    ink: 5,
    detail: () => {
      const ribs = [
        [60, -20, 100, -70, 140, -104, 182, -122],
        [60, 0, 100, -40, 130, -66, 162, -76],
      ];
      folds(ribs, '#ff6a9a', '#450f3e');
      wash(linear(60, 0, 160, -30, alpha(INK, 0.95), alpha(INK, 0)));
      stroke(wing, INK, 11);
      stroke(wing, linear(0, -180, 0, 0, BRASS.rim, BRASS.base, BRASS.shade), 8);
    },
  });
}

/** The right half, standing on the back of the keyboard. */
export function torso(): void {
  velvet('M-4 -96L110 -100C160 -112 214 -100 232 -62C226 -20 214 10 208 46H-4Z', [
    [190, -60, 176, -30, 170, 0, 172, 40],
  ]);
  collar();
  solid('M84 -50L146 -44L132 -22L150 -14L104 46H56Z', SILK, 9, { ink: 4 });
  braid([136, -38, 118, -22, 124, -6, 90, 40], 8);
  fill('M-4 -100H70L88 -48L58 46H-4Z', '#0c0618');
  glow(0, -10, 90, '#c8264a', 0.7);
  for (const i of range(5)) {
    const y = -66 + i * 20;
    const rib = `M4 ${y}Q60 ${y + 16} ${92 - i * 6} ${y - 16}Q76 ${y + 28} 4 ${y + 11}Z`;
    solid(rib, fogged(BONE, '#2a1240', 0.45), 4);
  }
}

export function epaulette(): void {
  for (const i of range(11)) {
    const [x, y] = [-34 + i * 8.4, 6 + Math.sin(i * 0.3) * 8];
    const cord = `M${x} ${y}q${i * 0.7} 12 ${i * 0.6} 30`;
    stroke(cord, INK, 9);
    stroke(cord, BRASS.shade, 5.6);
    stroke(cord, BRASS.under, 3.6, [0.6, 4.4]);
  }
  for (const i of range(3)) {
    const spike = `M-8 0Q-4 -22 8 ${-34 - i * 5}Q6 -16 9 0Z`;
    at(-16 + i * 24, -10 + i * i * 1.6, i * 0.32, 1, () => solid(spike, BONE, 4));
  }
  solid('M-46 0C-30 -22 40 -24 56 10C30 22 -20 18 -46 0Z', BRASS, 7, { light: [0, -1] });
  solid('M-30 -2C-16 -13 30 -13 42 6C22 12 -12 9 -30 -2Z', SILK, 3, { ink: 2 });
}

export function upperSleeve(): void {
  velvet(
    'M-10 -36C40 -58 130 -48 206 -38C246 -28 246 36 204 42C140 58 50 54 -10 38Q-28 0 -10 -36Z',
    [
      [20, -20, 70, -6, 110, 10, 170, 6],
      [30, 16, 70, 32, 120, 36, 180, 26],
      [90, -34, 120, -22, 150, -16, 190, -18],
    ],
  );
}

export function foreSleeve(): void {
  const outline =
    'M-30 -32Q-20 -44 -6 -42Q10 -54 30 -44L46 -50Q70 -46 84 -40C116 -44 140 -36 176 -28V28C150 34 120 38 96 50' +
    'L84 44Q60 58 36 52L24 56Q-6 52 -20 36C-38 20 -40 -16 -30 -32Z';
  const creases = [
    [30, -44, 24, -16, 44, 20, 84, 44],
    [-6, -40, -12, -6, 0, 30, 26, 52],
    [84, -40, 74, -18, 84, 4, 116, 26],
    [20, -6, 26, 20, 40, 40, 60, 52],
  ];
  velvet(outline, creases, () => braid([-28, -26, 10, -38, 90, -30, 176, -18], 18));
}

/** The wrist is at the origin. */
export function cuff(): void {
  for (const i of [-3, 3, -2, 2, -1, 1, 0]) {
    const frill = 'M0 -6L36 -11Q46 -9 42 -3Q50 0 42 4Q46 10 36 11L0 6Z';
    const eyelets = () => stroke('M36 -6V8', LACE.shade, 2.2, [0.1, 5.6]);
    at(-46, i * 4.4, i * 0.27, 1, () => solid(frill, LACE, 4, { ink: 2.6, detail: eyelets }));
  }
  solid('M-94 -50Q-64 -38 -36 -37Q-24 0 -36 37Q-64 40 -94 52Q-78 0 -94 -50Z', SILK, 14, {
    light: [0, -1],
    ink: 4.4,
  });
  braid([-86, -43, -76, -14, -76, 14, -86, 45], 9);
  stroke('M-40 -34Q-29 0 -40 34', BRASS.base, 3);
  for (const y of [-21, 0, 21]) {
    solid(oval(-55 - Math.abs(y) * 0.12, y, 5.4), BRASS, 2, { ink: 2.4, rim: 0.9 });
  }
}

/** The torn sleeve that hangs from an elbow. */
export function drape(): void {
  const lining =
    'M-62 0H40C52 50 44 110 54 168Q30 146 24 122Q14 150 -6 164Q-6 124 -20 104Q-34 122 -52 126Q-44 60 -62 0Z';
  solid(lining, LINING, 12, { ink: 4 });
  const outer =
    'M-50 0H44C58 40 52 96 60 142Q38 122 32 92Q22 122 4 136Q4 98 -12 76Q-22 92 -38 96Q-34 44 -50 0Z';
  const creases = [
    [26, 10, 32, 40, 32, 66, 32, 94],
    [-14, 6, -8, 30, -8, 54, -12, 78],
  ];
  velvet(outer, creases, () => stroke(outer, BRASS.base, 4));
  for (const [x, y] of [
    [60, 150],
    [4, 144],
    [-38, 104],
  ]) {
    solid(diamond(x, y, 4, 8), BRASS, 2, { ink: 2, rim: 0.8 });
  }
}
