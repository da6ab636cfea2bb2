// Lozenges, a ruff and bells.
import { at, fill, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, INK, type Tone, tone } from '../../kit/palette';
import { diamond, oval, range } from '../../kit/paths';
import { spike } from '../cloth';
import type { Cut } from '../costume';
import { forearm, shoulder, upperArm } from './sleeves';

const LINEN = tone('#b8acd0', '#584c80', '#ffffff', '#ffb36b');

function lozenges({ base }: Tone): void {
  for (const i of range(50))
    fill(diamond((i % 10) * 36 - 50, Math.floor(i / 10) * 52 - 130, 18, 26), base);
}

/** A starched fold, which spreads along x. */
function pleat(reach: number, width: number, material: Tone): void {
  const detail = () =>
    wash(linear(reach * 0.35, 0, reach, 0, alpha('#20143c', 0.9), alpha('#20143c', 0)));
  const d = `M0 0L${reach - width} ${-width}a${width} ${width} 0 0 1 0 ${width * 2}Z`;
  solid(d, material, 3, { ink: 3, detail });
}

export const MOTLEY: Cut = {
  mantle({ cloth, lining }) {
    shoulder(cloth, () => lozenges(lining));
    for (const [reach, material] of [
      [196, lining],
      [168, LINEN],
    ] as const) {
      at(0, -70, 0, [1, 0.62], () => {
        for (const i of range(12)) at(0, 0, 0.8 - i * 0.16, 1, () => pleat(reach, 15, material));
      });
    }
  },
  upperSleeve: ({ cloth, lining }) => upperArm(cloth, () => lozenges(lining)),
  foreSleeve({ cloth, lining }, l) {
    spike([24, 30, 30, 50, 10, 56, 6, 68], 18, lining);
    solid(oval(5, 71, 9), BRASS, 3);
    stroke('M5 72v7', INK, 2.4);
    forearm(cloth, l, () => lozenges(lining));
    for (const i of [-3, 3, -2, 2, -1, 1, 0])
      at(l - 58, i * 7, i * 0.2, 1, () => pleat(56, 9, LINEN));
    solid(oval(l - 52, 2, 9, 44), BRASS, 4);
  },
};
