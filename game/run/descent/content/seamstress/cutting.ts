import { clamp, pingPong, sin, smoothstep } from '../../../../core/maths';
import type { Box } from '../../../arena';
import {
  alternate,
  fromEnd,
  fromSide,
  HALF_HEIGHT,
  HALF_WIDTH,
  spaced,
} from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Performer, run } from '../../boss';
import { snip } from './shears';
import { BEAD, looseEnd, overSoul, prick, SECONDS_PER_BEAT, STITCH, within } from './workbox';

/** From the wall that the soul is nearer, and every third time from above. */
function cutAtSoul(hands: Performer, count: number): void {
  const { soul, flip } = hands.wave;
  snip(hands, count % 3 === 2 ? overSoul(hands) : fromSide(Math.sign(soul.x) || flip, soul.y));
}

const shears: Movement = {
  id: 'seamstress-shears',
  name: 'Shears',
  line: 'These are the *good* scissors.',
  rule: 'Get out from between the blades.',
  volleys: [],
  staging: () => ({ handiwork: 'shears' }),
  beats: 16,
  score: [
    ...run(0, 6, 2.5, cutAtSoul),
    ...run(1.5, 5, 2.5, (hands) => looseEnd(hands, overSoul(hands), 5, 2.8)),
  ],
};

const HEM = { stitches: 23, gap: 0.31, depth: 0.7, pitch: 3, speed: 3.7 };

/** A zigzag from top to bottom with no way through, which sweeps the whole cloth. */
function hem(hands: Performer, count: number): void {
  const side = alternate(hands.wave, count);
  const gate = fromSide(side, 0);
  const shots = spaced(HEM.stitches, HEM.gap).map((y, stitch) => ({
    x: within(gate).x - side * HEM.depth * pingPong(stitch / HEM.pitch),
    y,
    ...(stitch % HEM.pitch === 0 ? BEAD : STITCH),
    heading: gate.heading,
    speed: HEM.speed,
  }));
  hands.perform('draw', gate, 1, shots);
}

/** From the seam that the soul is nearer, so that it cannot wait there. */
function pinSeam(hands: Performer): void {
  const { soul, flip } = hands.wave;
  prick(hands, fromSide(Math.sign(soul.x) || flip, soul.y > 0 ? -2 : 2), 3);
}

/** She sews the side walls together. The only way past a hem is round the back of it. */
const edgeToEdge: Movement = {
  id: 'seamstress-hem',
  name: 'Edge to Edge',
  line: 'By all means leave. *I have sewn the ends together.*',
  rule: 'Leave by one side, and come in by the other.',
  volleys: [],
  staging: () => ({ wraps: true }),
  beats: 16,
  score: [
    ...run(0, 4, 4, hem),
    ...run(0.5, 9, 1.5, (hands) => looseEnd(hands, overSoul(hands), 5, 3.6)),
    ...run(1.5, 6, 2.25, pinSeam),
  ],
};

/** She pulls out a row of so many units every so many beats, and takes `pullBeats` over it. */
const ROWS = { count: 5, height: 0.5, everyBeats: 2.5, pullBeats: 1 } as const;

function floorAt(beat: number): number {
  const whole = clamp(Math.floor(beat / ROWS.everyBeats), 0, ROWS.count);
  const pulling = whole < ROWS.count ? beat - whole * ROWS.everyBeats : 0;
  const rows = whole + smoothstep(pulling, 1, 1 + ROWS.pullBeats);
  return -HALF_HEIGHT + rows * ROWS.height;
}

function whatIsLeft(seconds: number): Box {
  const floor = floorAt(seconds / SECONDS_PER_BEAT);
  const halfHeight = (HALF_HEIGHT - floor) / 2;
  return { x: 0, y: floor + halfHeight, halfWidth: HALF_WIDTH, halfHeight };
}

const CRIMP = { stitches: 11, width: 0.9, height: 1.45, speed: 6.5 };

/** The row comes out as a loop of yarn, which runs along what is now the floor. */
function pullRow(hands: Performer, row: number): void {
  const side = alternate(hands.wave, row);
  const gate = fromSide(side, -HALF_HEIGHT + (row + 1) * ROWS.height);
  const shots = spaced(CRIMP.stitches, 2 / (CRIMP.stitches - 1)).map((along) => ({
    x: side * (HALF_WIDTH - 0.7) + CRIMP.width * (along - sin(along * Math.PI) * 0.85) * 0.7,
    y: gate.y + 0.15 + CRIMP.height * (1 - along * along),
    ...(Math.abs(along) < 0.1 ? BEAD : STITCH),
    heading: gate.heading,
    speed: CRIMP.speed,
  }));
  hands.perform('draw', gate, 1, shots);
}

const unpicking: Movement = {
  id: 'seamstress-unpick',
  name: 'Unpicking',
  line: 'No, no, no. *It must all come out.*',
  shift: 'weight',
  volleys: [],
  arena: (_wave, seconds) => whatIsLeft(seconds),
  staging: () => ({ handiwork: 'fraying' }),
  beats: 16,
  score: [
    ...run(0, ROWS.count, ROWS.everyBeats, pullRow),
    ...run(0.5, 8, 1.75, (hands) => looseEnd(hands, overSoul(hands), 5, 3.3)),
    ...run(2, 6, 2, (hands, row) => prick(hands, fromEnd(1, alternate(hands.wave, row) * 3), 3)),
  ],
};

export const CUTTING: BossPhase = {
  name: 'Cutting',
  line: 'Measure twice. *That was twice.*',
  movements: [shears, edgeToEdge, unpicking],
};
