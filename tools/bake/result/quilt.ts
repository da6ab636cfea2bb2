// The four worlds, sewn into one cover, about x = 0.
import { HAULERS } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, fill, inside, lit, solid, stroke } from '../kit/paint';
import { INK, tone } from '../kit/palette';
import { box, diamond, lerp, line, range, type Spot, star } from '../kit/paths';
import { button, cord, dyeAt } from '../map/seam/notions';
import { BROCADE, GILT, goldThread, VELVET } from '../seamstress/materials';
import { type Hang, hang, WORLDS } from './cloth';
import { AMBER, FLAME } from './throne';

const QUILT = { reach: 840, depth: 230, border: 30 };
const PANEL = { width: 212, middles: [-500, -268, 268, 500] };
const NEW_THREAD = tone('#ffffff', '#ffd878', '#ffffff', FLAME);
/** The points that its top edge is held up at, from the left. */
const PEAKS: Spot[] = [
  [-QUILT.reach - 20, 470],
  ...HAULERS.map(({ tie }) => tie)
    .filter(([, y]) => y < 500)
    .sort(([a], [b]) => a - b),
  [150, 440],
  [400, 408],
  [QUILT.reach + 20, 410],
];

function hemY(x: number): number {
  const next = PEAKS.findIndex(([peak]) => peak > x);
  const [[x0, y0], [x1, y1]] = [PEAKS[next - 1], PEAKS[next]];
  const share = (x - x0) / (x1 - x0);
  return lerp(y0, y1, share) + Math.sin(share * Math.PI) * 16;
}

const fold = (across: number, down: number) => across * 74 + (0.5 - across) * down * 9;

const DRAPED: Hang = {
  place(across, down) {
    const x = (across * 2 - 1) * QUILT.reach;
    const ripple = Math.sin(fold(across, down)) * down * 9;
    return [x + ripple * 0.6, lerp(hemY(x), 640 - Math.abs(x) * 0.02, down) + ripple];
  },
  relief: (across, down) => Math.cos(fold(across, down)) * (0.26 + down * 0.26) - 0.04,
  light: '#ffc870',
  shadow: '#140830',
};

function border(y: number): void {
  const { reach, border: size } = QUILT;
  fill(box(-reach, y, reach * 2, size), VELVET.shade);
  for (const i of range((reach * 2) / size)) {
    const [x, middle] = [(i + 0.5) * size - reach, y + size / 2];
    solid(diamond(x, middle, 14, 12), i % 2 ? VELVET : GILT, 2, { ink: 1.6, rim: 0.8 });
    fill(star(x, middle, 7), i % 2 ? FLAME : VELVET.shade);
  }
  for (const edge of [y + 2, y + size - 2]) goldThread(`M${-reach} ${edge}H${reach}`, 3);
}

function flatQuilt(): void {
  const { reach, depth } = QUILT;
  fill(box(-reach, 0, reach * 2, depth), BROCADE.base);
  for (const i of range(56 * 8))
    fill(star((i % 56) * 30 - reach + 15, Math.floor(i / 56) * 30 + 10, 9), dyeAt(i).shade);
  for (const [i, x] of PANEL.middles.entries()) {
    const frame = box(x - PANEL.width / 2, 0, PANEL.width, depth);
    inside(frame, () => at(x, depth * 0.47, 0, 0.62, WORLDS[i]));
    stroke(frame, INK, 7);
    goldThread(frame, 3);
  }
  border(0);
  border(depth - QUILT.border);
}

export const quilt = () => hang([-QUILT.reach, 0, QUILT.reach * 2, QUILT.depth], flatQuilt, DRAPED);

export const newThread = (d: string, width: number) =>
  lit(AMBER, 12, () => cord(d, { ...NEW_THREAD, ink: AMBER }, width));

/** The fighter's own stitches, and the buttons that the cords are tied to. */
export function newSeams(): void {
  const spot = (x: number, down: number) => DRAPED.place((x / QUILT.reach + 1) / 2, down);
  for (const x of [-616, -384, -154, 154, 384, 616])
    for (const i of range(6)) {
      const down = 0.16 + i * 0.118;
      const cross = [-12, 12].map((by) => line([spot(x - by, down), spot(x + by, down + 0.08)]));
      goldThread(cross.join(''), 2.4);
    }
  for (const { tie } of HAULERS) button(tie[0], tie[1], 9, GILT);
}
