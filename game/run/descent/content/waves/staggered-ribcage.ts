import { closeRibs, ribcage } from '../../../content/patterns/ribcage';
import type { Pattern } from '../../../pattern';

/** From here out, a gap on the wall's side would be pushed back on to the soul. */
const NEAR_WALL = 2.5;

/** A soul fits between two ribs. In Play they never move, but here each set fills the last one's gaps. */
export const staggeredRibcage: Pattern = {
  ...ribcage,
  volleys: ribcage.volleys.map((volley) => ({
    ...volley,
    fire(wave, count) {
      const { soul, random } = wave;
      const way = Math.abs(soul.x) > NEAR_WALL ? -Math.sign(soul.x) : random.pick([-1, 1]);
      closeRibs(wave, way, (count % 2) / 2);
    },
  })),
};
