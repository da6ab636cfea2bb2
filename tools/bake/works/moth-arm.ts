// The parts of Moth's arms: plates of ivory on a dark hide. A femur and a tibia each lie along x.
import {
  FEMUR_LENGTH,
  FIST_WRIST,
  TIBIA_LENGTH,
} from '../../../renderer/modes/run/descent/moth/parts';
import { spike } from '../foes/cloth';
import { rivet } from '../foes/materials';
import { AMBER, CHITIN, CLARET, locks, VELVET } from '../foes/natives/moth-fur';
import { at, fill, layer, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { between, lerp, oval, range, type Spot, tube } from '../kit/paths';
import { sculpt } from '../minder/sculpt';

/** With the shadow that it throws on the wings. */
export const shadowed = (draw: () => void) => lit(INK, 12, () => layer(() => lit(INK, 0, draw)));

/** Its gilt point laps the next plate. It is `root` thick on each side at `from`, and `end` at `to`. */
function plate(from: number, to: number, root: number, end: number): void {
  const belly = lerp(from, to, 0.55);
  const swell = Math.max(root, end) + 3;
  const lip = `${to - 8} ${-end}L${to + 10} ${-end - 3}Q${to + 2} ${-end * 0.3} ${to + 8} 0Q${to - 8} ${end * 0.4} ${to - 10} ${end}`;
  const d = `M${from} ${-root}Q${belly} ${-swell} ${lip}Q${belly} ${swell} ${from} ${root}Q${from - 12} 0 ${from} ${-root}Z`;
  const keel = `M${from} -5L${to} -3L${from} 3Z`;
  const paint = () => {
    wash(linear(from, 0, belly, 0, alpha(CLARET.base, 0.55), alpha(CLARET.base, 0)));
    stroke(`M${lip}`, CLARET.shade, 14);
    stroke(`M${lip}`, AMBER.base, 11);
  };
  sculpt(d, CHITIN, swell * 0.6, { paint, swellings: [[keel, 2, 4]] });
}

export const femur = () =>
  shadowed(() => {
    const fringe = { count: 12, angles: [0.5, 0.9], length: 36, width: 7, curl: -0.2 } as const;
    locks([220, 4, 160, 12, 100, 16, 20, 10], fringe, CLARET);
    plate(196, FEMUR_LENGTH - 8, 15, 12);
    plate(132, 204, 22, 19);
    plate(66, 140, 25, 26);
    plate(4, 74, 20, 28);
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
    plate(84, wrist, 15, 18);
    plate(8, 92, 9, 17);
    spike([0, 0, -16, -2, -30, -6, -46, -18], 11, AMBER);
    solid(oval(0, 0, 19), VELVET, 5, { ink: 4.4 });
    stroke(oval(0, 0, 12), AMBER.base, 3);
    rivet(0, 0, AMBER, 5);
  });

function phalanx(from: Spot, to: Spot, root: number): void {
  const spine = [0, 0.33, 0.66, 1].flatMap((t) => between(from, to, t));
  const rounded = (t: number) =>
    Math.sin(Math.min(1, t * 4, (1 - t) * 6 + 0.4) * (Math.PI / 2)) ** 0.5;
  sculpt(
    tube(spine, (t) => root * rounded(t) * (1 - t * 0.18)),
    CHITIN,
    root * 0.8,
    { ink: 4 },
  );
}

/** From its knuckle, by way of each joint, to the point of its talon, which hooks through `bend`. */
export function finger(joints: readonly Spot[], bend: Spot, point: Spot, girth: number): void {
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

/** It is closed round a bar that lies along x, and shows its talons. */
export const fist = () =>
  shadowed(() => {
    const { x, y } = FIST_WRIST;
    const palm = `M${x - 14} ${y - 8}L${x + 14} ${y - 10}C${x + 20} -50 38 -40 38 -6L-30 0C-44 -30 -34 -50 ${x - 14} ${y - 8}Z`;
    const paint = () => fill(oval(6, -10, 36, 26), alpha(CLARET.shade, 0.85));
    sculpt(palm, CHITIN, 14, { paint });
    for (const i of range(4).reverse()) {
      const short = Math.abs(i - 1.2) * 2.4;
      at(-22 + i * 17.5, 0, (1.2 - i) * 0.07, 1, () =>
        finger(
          [
            [0, 22 - short],
            [0, -11],
          ],
          [1, -24],
          [-5, -38 + short],
          10,
        ),
      );
    }
    finger(
      [
        [-24, -52],
        [-46, -26],
        [-42, -2],
      ],
      [-40, 12],
      [-26, 20],
      10.5,
    );
  });
