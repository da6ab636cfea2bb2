import { clamp, lerp } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { alternate, CENTRE, ORB } from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Performer, run } from '../../boss';
import type { Path } from '../waves/figures';
import { FAN, handOver, tosses } from './hands';
import { hopscotch } from './hopscotch';
import { roundabout } from './roundabout';
import { figure, GOLD_MARBLE, ringOfMarbles, scattering } from './toys';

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

export const PLAYTIME: BossPhase = {
  name: 'Playtime',
  line: 'Another one nobody came for. *In you come.*',
  movements: [playCatch, hopscotch, roundabout],
};
