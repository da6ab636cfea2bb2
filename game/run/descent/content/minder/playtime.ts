import { clamp, cos, lerp, sin, smoothstep } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { alternate, CENTRE, ORB } from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Performer, run } from '../../boss';
import type { Path } from '../waves/figures';
import { FAN, handOver, horseMouth, tosses } from './hands';
import { hopscotch } from './hopscotch';
import { figure, GOLD_MARBLE, MARBLE, ringOfMarbles, scattering } from './toys';

const BALL = { shape: ORB, radius: 0.42, ...CENTRE } as const;
const STITCHES = ringOfMarbles(14, 0.8).map((bead, index) =>
  index % 2 ? bead : { ...bead, ...GOLD_MARBLE },
);
/** It meets the floor at this height, after so many ticks. */
const BOUNCE = { y: -2.75, ticks: 96, furthestX: 4.2, speed: 2.7 };
const BOUNCE_SECONDS = toSeconds(BOUNCE.ticks);

/** From one hand to the other, by way of the floor under the soul, where it bursts its stitches. */
function bounce(minder: Performer, side: number): void {
  const x = clamp(minder.wave.soul.x, -BOUNCE.furthestX, BOUNCE.furthestX);
  const path: Path = (seconds) => {
    const hand = handOver(seconds < BOUNCE_SECONDS ? side : -side);
    const height = Math.abs(seconds / BOUNCE_SECONDS - 1);
    return { x: lerp(x, hand.x, height), y: lerp(BOUNCE.y, hand.y, height), turn: side * seconds };
  };
  const heading = (_: unknown, index: number) => (Math.PI * index) / (STITCHES.length - 1);
  minder.perform('toss', handOver(side), 1.5, [
    ...figure([BALL], path, BOUNCE_SECONDS * 2.1),
    ...scattering(STITCHES, path, { ...BOUNCE, heading }),
  ]);
}

const playCatch: Movement = {
  id: 'minder-catch',
  name: 'Catch',
  line: 'You shall be *piggy in the middle.*',
  volleys: [],
  beats: 24,
  score: [
    ...run(0, 5, 4, (minder, turn) => bounce(minder, alternate(minder.wave, turn))),
    ...tosses(2.5, 5, 4, FAN),
  ],
};

/** In radians a second, at its fastest. She stops it half-way, and sends it back. */
const SPIN = 0.75;
const REVERSAL_BEAT = 12;
const LAST_BREATH_BEAT = 20;
/** `lanes` are in radians from straight ahead, and `curl` bends each back by so many a unit. */
const STREAMS = { lanes: [1.02, 0.69, 0.36], curl: 0.11, speed: 3.3, seconds: 3.3 };
const BEADS_PER_BEAT = 3;
/** A horse breathes for so many beats in every so many. */
const BREATH = { beats: 4, every: 6, count: 4 };

/** One beat of a horse's breath, which curls round the roundabout the way that it turns. */
function breathe(minder: Performer, side: number, beat: number): void {
  const { lanes, curl, speed, seconds } = STREAMS;
  const mouth = horseMouth(side);
  const way = side * (beat < REVERSAL_BEAT ? minder.wave.flip : -minder.wave.flip);
  const shots = lanes.flatMap((lane) => {
    const path: Path = (flown) => {
      const heading = lane - curl * speed * flown;
      return {
        x: mouth.x - (side * (sin(lane) - sin(heading))) / curl,
        y: mouth.y + (way * (cos(heading) - cos(lane))) / curl,
      };
    };
    const [bead] = figure([{ ...MARBLE, ...CENTRE }], path, seconds);
    return Array.from({ length: BEADS_PER_BEAT }, (_, place) => ({
      ...bead,
      late: place / BEADS_PER_BEAT,
    }));
  });
  minder.perform('wind', mouth, 1, shots);
}

const BREATHS = Array.from({ length: BREATH.count }, (_, breath) => breath * BREATH.every).flatMap(
  (from) =>
    run(from, Math.min(BREATH.beats, LAST_BREATH_BEAT - from), 1, (minder) => {
      for (const side of [-1, 1]) breathe(minder, side, from);
    }),
);

const roundabout: Movement = {
  id: 'minder-roundabout',
  name: 'The Roundabout',
  line: 'Scream to go faster. *Good.*',
  volleys: [],
  home: { x: 0, y: -2.6 },
  staging: ({ flip }, beat) => {
    const reversed = smoothstep(beat, REVERSAL_BEAT - 1, REVERSAL_BEAT + 2);
    return { spin: flip * SPIN * (smoothstep(beat, 0, 2) - 2 * reversed) };
  },
  beats: 24,
  score: [...BREATHS, ...tosses(3, 6, 3, { marbles: 3, gap: 0.45, speed: 3.3, deep: 4 })],
};

export const PLAYTIME: BossPhase = {
  name: 'Playtime',
  line: 'Another one nobody came for. *In you come.*',
  movements: [playCatch, hopscotch, roundabout],
};
