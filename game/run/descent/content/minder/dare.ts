// Hide and Seek. She counts, and then she looks: only the shadow of a bear is out of her sight.

import { magnitude, type Point } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import { alternate, circle, toward } from '../../../content/pattern-kit';
import type { Wave } from '../../../pattern';
import { travelOf } from '../../../rules/contact';
import { type Movement, type Performer, run } from '../../boss';
import type { Dare } from '../../dare';
import type { Path } from '../waves/figures';
import { FAN, FLICK, handOver, MOUTH, SECONDS_PER_BEAT, toss } from './hands';
import { GOLD_MARBLE, ringOfMarbles, scattering } from './toys';

/** One to a round. Each is within the narrowest arena that a curse leaves. */
const HIDING_PLACES: readonly Point[] = [
  { x: 2.2, y: -1.6 },
  { x: -2.1, y: 0 },
  { x: 1.6, y: -2.1 },
  { x: -2.2, y: -1.6 },
  { x: 1.7, y: 0.1 },
];
const SHADOW_UNITS = 0.9;
/** She counts, and looks for the last beat of each round. */
const ROUND_BEATS = 6;
const COUNT_BEATS = 5;
const BEAT_TICKS = toTicks(SECONDS_PER_BEAT);

export function hidingPlace({ flip }: Pick<Wave, 'flip'>, round: number): Point {
  const { x, y } = HIDING_PLACES[round % HIDING_PLACES.length];
  return { x: x * flip, y };
}

export const hideAndSeek: Dare = {
  id: 'hide',
  goal: 'Freeze behind the bear. Let nothing touch you.',
  warning: 'Hide! She is about to look…',
  needed: 0,
  patience: toTicks(0.5),
  judge({ state: { wave, soul, wasTouched } }, dare) {
    const round = Math.floor(wave.clock / (ROUND_BEATS * BEAT_TICKS));
    const place = hidingPlace(wave, round);
    dare.x = place.x;
    dare.y = place.y;
    dare.radius = SHADOW_UNITS;
    dare.untilCount = Math.max(0, (round * ROUND_BEATS + COUNT_BEATS) * BEAT_TICKS - wave.clock);
    const isHidden =
      magnitude(soul.x - place.x, soul.y - place.y) <= SHADOW_UNITS && travelOf(soul) === 0;
    if (dare.untilCount === 0 && !isHidden) dare.slack--;
    if (wasTouched) dare.slack = -1;
  },
};

const RUMMAGE = { beads: 10, ticks: 36, speed: 4.4 };

/** She turns out the place where the soul has just been hiding. */
function rummage(minder: Performer, round: number): void {
  const place = hidingPlace(minder.wave, round);
  const hand = handOver(Math.sign(place.x));
  const path: Path = (seconds) => {
    const share = toTicks(seconds) / RUMMAGE.ticks;
    return {
      x: hand.x + (place.x - hand.x) * share,
      y: hand.y + (place.y - hand.y) * share,
      turn: 0,
    };
  };
  const headings = circle(RUMMAGE.beads, toward(place, hidingPlace(minder.wave, round + 1)));
  const beads = ringOfMarbles(RUMMAGE.beads, 0.3).map((bead) => ({ ...bead, ...GOLD_MARBLE }));
  const shots = scattering(beads, path, { ...RUMMAGE, heading: (_, bead) => headings[bead] });
  minder.perform('toss', hand, 1, shots);
}

const ROUNDS = HIDING_PLACES.length;

export const seek: Movement = {
  id: 'minder-hide',
  name: 'Hide and Seek',
  line: 'Ninety-nine. *Ready or not.*',
  volleys: [],
  beats: ROUNDS * ROUND_BEATS,
  score: [
    ...run(0, ROUNDS, ROUND_BEATS, (minder, round) =>
      toss(minder, alternate(minder.wave, round), { ...FAN, speed: 4.4 }),
    ),
    ...run(1.5, ROUNDS, ROUND_BEATS, (minder, round) =>
      toss(minder, -alternate(minder.wave, round), { ...FLICK, speed: 5.6 }),
    ),
    // In the last two rounds these arrive as she looks, so the soul must pick its spot.
    ...run(ROUND_BEATS * 3 + 2.5, 2, ROUND_BEATS, (minder, round) =>
      toss(minder, alternate(minder.wave, round), { ...FLICK, speed: 5.6 }),
    ),
    ...run(COUNT_BEATS - 1.5, ROUNDS, ROUND_BEATS, (minder) =>
      minder.perform('scold', MOUTH, 1.5, []),
    ),
    ...run(ROUND_BEATS - 0.5, ROUNDS - 1, ROUND_BEATS, rummage),
  ],
};
