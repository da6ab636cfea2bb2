import { lerp, smoothstep } from '../../../../core/maths';
import type { Box } from '../../../arena';
import {
  alternate,
  around,
  BAR,
  beam,
  CENTRE,
  circle,
  fromEnd,
  fromSide,
  HALF_HEIGHT,
  HALF_WIDTH,
  spaced,
  UP,
} from '../../../content/pattern-kit';
import { LANE_SPACING } from '../../../rules/soul';
import { type BossPhase, type Movement, type Note, type Performer, run } from '../../boss';
import { HEARTBREAK } from './heartbreak';
import { DIAMOND, embroider, FOUR_WORLDS } from './sampler';
import {
  BEAD,
  looseEnd,
  overSoul,
  prick,
  SECONDS_PER_BEAT,
  SEMIQUAVER,
  STITCH,
  strand,
} from './workbox';

/** The warp's threads are so far apart, in units. Every fourth is raised at once. */
export const WARP = { threads: 15, gap: 0.66, sheds: 4 } as const;
export const SHUTTLE = { radius: 0.21, spine: 0.4, speed: 5.5 } as const;
const PICKS = [0, 1, -1, 0, 1, -1, 0];

/** The shuttle flies along a rail, and the weft ripples over and under behind it. */
function throwShuttle(hands: Performer, pick: number): void {
  const { wave } = hands;
  const gate = fromSide(alternate(wave, Math.floor(pick / 4)), PICKS[pick] * LANE_SPACING);
  const weft = strand(gate, 3, SHUTTLE.speed, () => 0).flatMap((stitch, place) =>
    [-1, 1].map((side) => ({
      ...stitch,
      ...STITCH,
      y: stitch.y + side * (0.4 - place * 0.13),
      late: (place + 1) * SEMIQUAVER,
    })),
  );
  hands.perform('draw', gate, 1, [{ ...gate, shape: BAR, ...SHUTTLE }, ...weft]);
}

/** The shed that she raises is the one that the soul is in. */
function raiseShed(hands: Performer): void {
  const over = overSoul(hands);
  const nearest = Math.round(over.x / WARP.gap);
  const shots = spaced(WARP.threads, 1)
    .filter((thread) => (thread - nearest) % WARP.sheds === 0)
    .map((thread) => beam({ x: thread * WARP.gap, y: 0 }, UP, { radius: 0.2 }));
  hands.perform('pin', over, 1, shots);
}

const warpAndWeft: Movement = {
  id: 'seamstress-loom',
  name: 'Warp and Weft',
  line: 'Over, under, over, *through.*',
  shift: 'rails',
  volleys: [],
  staging: () => ({ handiwork: 'loom' }),
  beats: 16,
  score: [...run(0, PICKS.length, 2, throwShuttle), ...run(1, 7, 2, raiseShed)],
};

/** Each tug begins on one of these beats, and takes one. */
const TUGS = [1, 5, 9];
const GATHERED = { halfWidth: 2.2, halfHeight: 1.9 };

function bagAt(seconds: number): Box {
  const beat = seconds / SECONDS_PER_BEAT;
  const drawn = TUGS.reduce((sum, tug) => sum + smoothstep(beat, tug, tug + 1), 0) / TUGS.length;
  const halfWidth = lerp(HALF_WIDTH, GATHERED.halfWidth, drawn);
  return { x: 0, y: 0, halfWidth, halfHeight: lerp(HALF_HEIGHT, GATHERED.halfHeight, drawn) };
}

const PLEATS = { count: 6, stitches: 6, radius: 3.3, curl: 0.055, speed: 3 };

/** A whorl of pleats is drawn in to a knot. */
function gather(hands: Performer, count: number): void {
  const { wave } = hands;
  const { radius, curl, speed, stitches } = PLEATS;
  const twist = alternate(wave, count) * curl;
  const shots = circle(PLEATS.count, wave.random.spread(Math.PI)).flatMap((bearing) =>
    Array.from({ length: stitches }, (_, stitch) => {
      const [turn, distance] = [bearing + stitch * twist, radius + stitch * 0.17];
      return {
        ...around(CENTRE, turn, distance),
        ...(stitch === 0 ? BEAD : STITCH),
        heading: turn + Math.PI,
        speed,
        life: distance / speed,
      };
    }),
  );
  hands.perform('stitch', around(CENTRE, UP + twist * 10, radius), 1.5, shots);
}

const drawstring: Movement = {
  id: 'seamstress-drawstring',
  name: 'Drawstring',
  line: 'You have been *let out* quite enough.',
  rule: 'Each tug gathers the cloth in.',
  volleys: [],
  arena: (_wave, seconds) => bagAt(seconds),
  staging: () => ({ handiwork: 'gathers' }),
  beats: 16,
  score: [
    ...run(TUGS[0] - 1, TUGS.length, TUGS[1] - TUGS[0], (hands) => {
      for (const side of [-1, 1]) hands.perform('draw', fromSide(side, 0), 1, []);
    }),
    ...run(0, 6, 2.25, gather),
    ...run(3, 5, 2.25, (hands) => prick(hands, overSoul(hands), 3, 8.5)),
  ],
};

/** A sampler has a border, which runs along the top and the bottom. */
function border(hands: Performer): void {
  for (const end of [-1, 1]) looseEnd(hands, fromSide(-end * hands.wave.flip, end * 3.1), 8, 2.6);
}

/** The whole story: one soul, the heart that it broke, and the four worlds that came of it. */
const sampler: Movement = {
  id: 'seamstress-sampler',
  name: 'The Sampler',
  line: 'This is how it happened. *I was there.*',
  volleys: [],
  staging: () => ({ handiwork: 'sampler' }),
  beats: 16,
  score: [
    ...embroider(0, DIAMOND),
    ...HEARTBREAK,
    ...embroider(8.5, FOUR_WORLDS),
    [7, border],
    ...[2, 8.5, 10, 11.5].map(
      (beat, count): Note => [
        beat,
        (hands) => prick(hands, fromEnd(1, alternate(hands.wave, count) * 3.5), 3),
      ],
    ),
  ],
};

export const SEWING: BossPhase = {
  name: 'Sewing',
  line: 'If I let go, it *all* comes apart.',
  movements: [warpAndWeft, drawstring, sampler],
};
