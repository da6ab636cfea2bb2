// The parts of Moth's arms: plates of ivory on a dark hide. A femur and a tibia each lie along x.
import {
  FEMUR_LENGTH,
  FIST_WRIST,
  TIBIA_LENGTH,
} from '../../../renderer/modes/run/descent/moth/parts';
import { spike } from '../foes/cloth';
import { slab, turned } from '../foes/materials';
import { AMBER, CHITIN, CLARET, locks, VELVET } from '../foes/natives/moth-fur';
import { at, atop, fill, layer, linear, solid, stroke, using, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { between, lerp, oval, range, type Spot, tube } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { type Glaze, sculpt } from '../kit/sculpt';

/** Its arms are kept duskier than its face. */
const SHELL: Glaze = {
  ...CHITIN,
  colour: '#f8e4d0',
  shadows: ['#48286c', '#9470b0', '#e0c8d4'],
};

/** In pixels. */
const OUTLINE = 2;

/** With one heavy outline round the whole, and the shadow that it throws on the wings. */
function shadowed(draw: () => void): void {
  const shadow = (x: number, y: number, blur: number) =>
    `drop-shadow(${x}px ${y}px ${blur}px ${INK})`;
  const outline = [-OUTLINE, OUTLINE].map((by) => shadow(by, 0, 0) + shadow(0, by, 0)).join('');
  using({ filter: outline + shadow(0, 3, 7) }, () => layer(draw));
}

/** Its gilt point laps the next plate. It is `root` thick on each side at `from`, and `end` at `to`. */
function plate(from: number, to: number, root: number, end: number): void {
  const belly = lerp(from, to, 0.55);
  const swell = Math.max(root, end) + 5;
  const lip = `${to - 8} ${-end}L${to + 10} ${-end - 3}Q${to + 2} ${-end * 0.3} ${to + 8} 0Q${to - 8} ${end * 0.4} ${to - 10} ${end}`;
  const d = `M${from} ${-root}Q${belly} ${-swell} ${lip}Q${belly} ${swell} ${from} ${root}Q${from - 12} 0 ${from} ${-root}Z`;
  const keel = `M${from} -5L${to} -3L${from} 3Z`;
  const paint = () => {
    wash(linear(from, 0, belly, 0, alpha(CLARET.base, 0.4), alpha(CLARET.base, 0)));
    fill(`M${from - 20} 5Q${belly} 12 ${to + 10} 2V40H${from - 20}Z`, alpha(CLARET.base, 0.3));
    stroke(`M${lip}`, AMBER.shade, 14);
    stroke(`M${lip}`, AMBER.base, 12);
  };
  sculpt(d, SHELL, swell * 0.85, { paint, swellings: [[keel, 2, 4]] });
}

/** From the knee to the shoulder: where each begins and ends, and its thickness there. */
const FEMUR_PLATES = [
  [190, FEMUR_LENGTH - 6, 16, 12],
  [124, 198, 20, 18],
  [62, 132, 23, 25],
  [4, 70, 18, 27],
] as const;
const FEMUR_ARCH = 15;

export const femur = () =>
  shadowed(() => {
    const fringe = { count: 14, angles: [0.45, 0.8], length: 44, width: 8, curl: -0.2 } as const;
    locks([206, -4, 150, 2, 100, 12, 10, 12], fringe, CLARET);
    for (const [from, to, root, end] of FEMUR_PLATES) {
      const rise = (x: number) => -Math.sin((x / FEMUR_LENGTH) * Math.PI) * FEMUR_ARCH;
      const slope = Math.atan2(rise(to) - rise(from), to - from);
      at(from, rise(from), slope, 1, () => plate(0, to - from, root, end));
    }
    // Its ruff shades the shoulder.
    atop(() => wash(linear(20, 0, 220, 0, alpha(VELVET.base, 0.8), alpha(VELVET.base, 0))));
  });

export const tibia = () =>
  shadowed(() => {
    for (const i of range(4)) {
      const [x, length] = [58 + i * 26, 26 + i * 5];
      spike([x, -6, x, -length * 0.6, x - 6, -length * 0.9, x - 18, -length - 6], 6, AMBER);
    }
    const cuff = { count: 6, angles: [-0.75, 0.75], length: 32, width: 7, curl: 0 } as const;
    const wrist = TIBIA_LENGTH - 18;
    locks([wrist, -12, wrist, -4, wrist, 4, wrist, 12], cuff, CLARET);
    plate(96, wrist, 17, 18);
    plate(6, 104, 11, 20);
    solid(oval(2, 2, 14), VELVET, 4, { ink: 4.4 });
    const kneecap = 'M30 -8Q14 -24 -10 -18Q-28 -14 -46 -22Q-34 4 -14 14Q-4 20 8 16Q2 -2 30 -8Z';
    sculpt(kneecap, { ...CHITIN, colour: AMBER.base, rim: AMBER.rim }, 14, {
      swellings: [['M-40 -18Q-10 -8 24 -10Q-10 0 -40 -18Z', 1.5, 5]],
    });
  });

function phalanx(from: Spot, to: Spot, root: number): void {
  const spine = [0, 0.33, 0.66, 1].flatMap((t) => between(from, to, t));
  const rounded = (t: number) =>
    Math.sin(Math.min(1, t * 4, (1 - t) * 6 + 0.4) * (Math.PI / 2)) ** 0.5;
  sculpt(
    tube(spine, (t) => root * rounded(t) * (1 - t * 0.18)),
    SHELL,
    root * 0.8,
    { ink: 4 },
  );
}

/** From its knuckle, by way of each joint, to the point of its talon, which hooks through `bend`. */
function finger(joints: readonly Spot[], bend: Spot, point: Spot, girth: number): void {
  const last = joints[joints.length - 1];
  spike(
    [...last, ...between(last, bend, 0.7), ...between(bend, point, 0.3), ...point],
    girth * 0.8,
    AMBER,
  );
  for (const joint of joints.slice(1, -1)) solid(oval(...joint, girth * 0.8), VELVET, 2);
  for (const i of range(joints.length - 1).reverse())
    phalanx(between(joints[i], joints[i + 1], -0.1), joints[i + 1], girth - i);
}

/** It is clenched on a bar that lies along x, as a bird's foot is on a perch. */
export const fist = () =>
  shadowed(() => {
    const { x, y } = FIST_WRIST;
    finger(
      [
        [x - 4, -52],
        [-44, -34],
        [-48, -12],
      ],
      [-46, 2],
      [-32, 10],
      9,
    );
    turned(slab(-42, -6, 44, 6), AMBER, -6, 6);
    for (const i of range(3).reverse()) {
      const along = -24 + i * 26;
      finger(
        [
          [along * 0.85, -32],
          [along + 6, -9],
          [along + 5, 15],
        ],
        [along + 2, 36],
        [along - 15, 15],
        8.6,
      );
    }
    const knuckles = '33 -32Q24 -22 12 -30Q0 -18 -10 -28Q-22 -18 -33 -28';
    const back = `M${x - 13} ${y - 8}L${x + 13} ${y - 10}Q${x + 22} -52 ${knuckles}Q-34 -50 ${x - 13} ${y - 8}Z`;
    const tendons = range(3).map((i): Swelling => [oval(-21 + i * 21, -34, 6, 9), 2, 4]);
    sculpt(back, SHELL, 12, { swellings: tendons });
  });
