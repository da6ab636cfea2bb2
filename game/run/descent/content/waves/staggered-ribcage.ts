import { closeRibs, ribcage } from '../../../content/patterns/ribcage';
import type { Pattern } from '../../../pattern';

/** A soul fits between two ribs. In Play they never move, but here each set fills the last one's gaps. */
export const staggeredRibcage: Pattern = {
  ...ribcage,
  volleys: ribcage.volleys.map((volley) => ({
    ...volley,
    fire: (wave, count) => closeRibs(wave, (count % 2) / 2),
  })),
};
