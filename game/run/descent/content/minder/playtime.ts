import { clamp, lerp, smoothstep } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { alternate, around, CENTRE, circle, ORB } from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Performer, run } from '../../boss';
import type { Path } from '../waves/figures';
import { FAN, handOver, tosses } from './hands';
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
const HUB_RADIUS = 0.5;
const PINWHEEL = { vanes: 6, beads: 6, turnPerBeat: 0.3, speed: 3.2 };

/** A turn of the key flings one length of each vane from the hub. */
function fling(minder: Performer, beat: number): void {
  const { flip, angle } = minder.wave;
  const way = beat < REVERSAL_BEAT ? flip : -flip;
  const shots = Array.from({ length: PINWHEEL.beads }, (_, bead) => bead / 4).flatMap((late) =>
    circle(PINWHEEL.vanes, angle + way * (beat + late) * PINWHEEL.turnPerBeat).map((heading) => ({
      ...around(CENTRE, heading, HUB_RADIUS),
      ...(late === 0 ? GOLD_MARBLE : MARBLE),
      heading,
      speed: PINWHEEL.speed,
      late,
    })),
  );
  const hub = { ...CENTRE, shape: ORB, radius: HUB_RADIUS - 0.1, life: 0.8 };
  minder.perform('wind', CENTRE, 1, [hub, ...shots]);
}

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
  score: [
    ...run(0, 10, 2, (minder, turn) => fling(minder, turn * 2)),
    ...tosses(3, 7, 2.5, { ...FAN, marbles: 5, speed: 4 }),
  ],
};

export const PLAYTIME: BossPhase = {
  name: 'Playtime',
  line: 'Another one nobody came for. *In you come.*',
  movements: [playCatch, hopscotch, roundabout],
};
