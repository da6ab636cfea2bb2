import { cos, type Point, sin, smoothstep } from '../../../../core/maths';
import { CENTRE } from '../../../content/pattern-kit';
import { type Movement, type Performer, run } from '../../boss';
import { horseMouth, tosses } from './hands';
import { figure, MARBLE } from './toys';

/** In radians a second, at its fastest. She stops it half-way, and sends it back. */
const SPIN = 0.75;
const REVERSAL_BEAT = 12;
const LAST_BREATH_BEAT = 20;
/** `lanes` are in radians from straight ahead, and `curl` bends each back by so many a unit. */
export const STREAMS = { lanes: [1.02, 0.69, 0.36], curl: 0.11, speed: 3.3, seconds: 3.3 };
const BEADS_PER_BEAT = 3;
/** A horse breathes for so many beats in every so many. */
const BREATH = { beats: 4, every: 6, count: 4 };

/** 1 while the right horse's breath passes over the hub and the left's under it, and otherwise −1. */
export function wayRound(flip: number, beat: number): number {
  return beat < REVERSAL_BEAT ? flip : -flip;
}

/** How far in from a horse's mouth and how far round a lane has come, after so many units. */
export function alongLane(lane: number, flown: number): Point {
  const { curl } = STREAMS;
  const heading = lane - curl * flown;
  return { x: (sin(lane) - sin(heading)) / curl, y: (cos(heading) - cos(lane)) / curl };
}

/** One beat of a horse's breath, which curls round the roundabout the way that it turns. */
function breathe(minder: Performer, side: number, beat: number): void {
  const mouth = horseMouth(side);
  const way = side * wayRound(minder.wave.flip, beat);
  const shots = STREAMS.lanes.flatMap((lane) => {
    const path = (seconds: number) => {
      const { x, y } = alongLane(lane, STREAMS.speed * seconds);
      return { x: mouth.x - side * x, y: mouth.y + way * y };
    };
    const [bead] = figure([{ ...MARBLE, ...CENTRE }], path, STREAMS.seconds);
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

export const roundabout: Movement = {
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
