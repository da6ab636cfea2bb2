import { atan2, clamp, cos, lerp, sin, smoothstep } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { alternate, beam, HALF_HEIGHT, ORB, RUSH, spaced, UP } from '../../../content/pattern-kit';
import { type BossPhase, type Movement, type Performer, run } from '../../boss';
import type { Path } from '../waves/figures';
import { FAN, FLICK, handBeside, handOver, LID, MOUTH, sweep, tosses } from './hands';
import { figure, GOLD_MARBLE, MARBLE, STAR, scattering, ZED } from './toys';

/** It is seen from the side, so its stars pass to and fro. It turns in radians a second. */
const MOBILE = { reach: 4.4, turn: 0.8, heights: [-2.6, 0.2, -1.2, 1.6], hangTicks: 264 };

/** In radians a second. */
const STAR_SPIN = 0.6;

/** A star is let down on its thread, goes round, and at last falls to pieces. */
function hang(minder: Performer, star: number): void {
  const side = alternate(minder.wave, star);
  const hand = handOver(side);
  const height = MOBILE.heights[star % MOBILE.heights.length];
  const path: Path = (seconds) => {
    const lowered = smoothstep(seconds, 0, 1.5);
    return {
      x: lerp(hand.x, side * MOBILE.reach, lowered) * cos(seconds * MOBILE.turn),
      y: lerp(hand.y, height, lowered),
      turn: side * seconds * STAR_SPIN,
    };
  };
  const shots = scattering(STAR, path, {
    ticks: MOBILE.hangTicks,
    speed: 2.2,
    heading: ({ x, y }, bead) =>
      bead === 0 ? -UP : atan2(y, x) + side * STAR_SPIN * toSeconds(MOBILE.hangTicks),
  });
  minder.perform('wind', hand, 1, shots);
}

const mobile: Movement = {
  id: 'minder-mobile',
  name: 'The Mobile',
  line: 'Look at the pretty stars. *Closer.*',
  volleys: [],
  beats: 24,
  score: [...run(0, 9, 2, hang), ...tosses(3, 6, 3, FLICK)],
};

const BLANKET = { beads: 27, gap: 0.37, speed: 2.5, hole: 1.05, ripple: 0.3 };

/** A blanket is shaken out and settles over the whole bed. The moths have left one hole in it. */
function shakeOut(minder: Performer, hole: number): void {
  const { beads, gap, speed, ripple } = BLANKET;
  const hand = handOver(Math.sign(hole));
  const shots = spaced(beads, gap)
    .filter((x) => Math.abs(x - hole) > BLANKET.hole)
    .flatMap((x) => {
      const path: Path = (seconds) => ({
        x: lerp(hand.x, x, smoothstep(seconds, 0, 0.6)),
        y: LID - speed * seconds + ripple * sin(x * 1.3 + seconds * 3) * smoothstep(seconds, 0, 1),
        turn: 0,
      });
      const isHem = Math.abs(x - hole) < BLANKET.hole + gap;
      return figure([{ ...(isHem ? GOLD_MARBLE : MARBLE), x: 0, y: 0 }], path, 3);
    });
  minder.perform('toss', hand, 1, shots);
}

const BOLSTER = { radius: 0.42, speed: 4.6 };

/** A bolster is dropped down the side of the bed, and rolls along it. */
function roll(minder: Performer, side: number): void {
  const hand = handBeside(side);
  const { radius, speed } = BOLSTER;
  const path: Path = (seconds) => ({
    x: hand.x - side * speed * Math.max(0, seconds - 0.6),
    y: lerp(hand.y, radius - HALF_HEIGHT, smoothstep(seconds, 0, 0.6)),
    turn: 0,
  });
  minder.perform('wind', hand, 1, figure([{ shape: ORB, radius, x: 0, y: 0 }], path, 3.1));
}

/** The edge of her hand tucks the sheet in, on top of the soul. */
function tuck(minder: Performer): void {
  const { x } = minder.wave.soul;
  minder.perform('chalk', { x, y: LID }, 2, [beam({ x, y: 0 }, UP, { radius: 0.36 })]);
}

const HOLES = [1.6, -1.2, 1.6, -1.6];

const tuckingIn: Movement = {
  id: 'minder-tuck',
  name: 'Tucking In',
  line: 'And *no jumping on the bed.*',
  shift: 'weight',
  volleys: [],
  beats: 24,
  score: [
    ...run(0, HOLES.length, 5, (minder, layer) =>
      shakeOut(minder, HOLES[layer] * minder.wave.flip),
    ),
    ...run(4, 4, 5, (minder, turn) => roll(minder, alternate(minder.wave, turn))),
    ...run(1, 4, 5, tuck),
    ...tosses(2.5, 4, 5, FLICK),
  ],
};

const SNORE_SPEED = 3.8;

/** A snore drifts from her mouth to where the soul is, rocking as it goes. */
function hum(minder: Performer, stray: number): void {
  const { x, y } = minder.wave.soul;
  const heading = clamp(atan2(Math.min(y, LID - 0.1) - LID, x) + stray, -Math.PI, 0);
  const path: Path = (seconds) => ({
    x: cos(heading) * SNORE_SPEED * seconds,
    y: LID + sin(heading) * SNORE_SPEED * seconds,
    turn: 0.25 * sin(seconds * 2.6),
  });
  minder.perform('scold', MOUTH, 1, figure(ZED, path, 3.1));
}

const STRAYS = [0, 0.3, -0.3];

const lullaby: Movement = {
  id: 'minder-lullaby',
  name: 'Lullaby',
  line: 'Close your eyes. *I shall keep them.*',
  rule: 'Keep moving while a yawn passes over you.',
  volleys: [],
  beats: 24,
  score: [
    ...run(0, 14, 1.5, (minder, word) => hum(minder, STRAYS[word % STRAYS.length])),
    ...run(3, 5, 4, (minder) => sweep(minder, RUSH, 2, 5)),
    ...tosses(2, 5, 4.5, FAN),
  ],
};

export const BEDTIME: BossPhase = {
  name: 'Bedtime',
  line: 'Somebody is overtired. *It is me.*',
  movements: [mobile, tuckingIn, lullaby],
};
