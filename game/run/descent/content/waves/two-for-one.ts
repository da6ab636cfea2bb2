import type { Point } from '../../../../core/maths';
import { alternate, fromSide, HALF_HEIGHT, ORB, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { GILDED_RADIUS } from '../../formation';
import { ending, potshots, type Sequel } from './wave-kit';

/** By how many splits are still to come. */
const RADII = [GILDED_RADIUS, 0.22, 0.34, 0.5];
const SPLIT = { seconds: 0.6, radians: 0.36 };

/** An orb that halves, and halves again, so many times. */
export function bargain(wave: Wave, from: Point, heading: number, splits: number, warning = 0) {
  const { x, y } = from;
  const orb = {
    x,
    y,
    heading,
    speed: wave.by(2.9, 3.6),
    shape: ORB,
    radius: RADII[splits],
    warning,
  };
  const halve: Sequel = (wave, at) => {
    for (const way of [1, -1]) bargain(wave, at, heading + way * SPLIT.radians, splits - 1);
  };
  wave.fire(splits > 0 ? ending(orb, SPLIT.seconds, halve) : orb);
}

/** One great orb becomes two, and four, and eight. It is cheapest to pass while it is whole. */
export const twoForOne: Pattern = {
  id: 'two-for-one',
  name: 'Two for One',
  volleys: [
    {
      every: [0.6, 0.45],
      fire(wave, count) {
        const gate = fromSide(alternate(wave, count), wave.random.spread(HALF_HEIGHT - 0.6));
        bargain(wave, gate, toward(gate, wave.soul), RADII.length - 1, 0.4);
      },
    },
    potshots([1.45, 1.1]),
  ],
};
