import type { Cues } from '../../../../engine/audio/cues/cue';
import type { Music } from '../../../../engine/audio/music/track';
import { FIVE_TO_SIX } from '../../sound/tracks/five-to-six';
import { MIND_THE_STEP } from '../../sound/tracks/mind-the-step';
import { NOBODY_CAME } from '../../sound/tracks/nobody-came';
import { ONE_LIFE } from '../../sound/tracks/one-life';
import { ONE_MORE_STITCH } from '../../sound/tracks/one-more-stitch';
import { OUT_GOES_YOU } from '../../sound/tracks/out-goes-you';
import { CRYPT, NURSERY, ORGAN_LOFT, PLAYGROUND, SEAM, WORKROOM } from '../../sound/tracks/places';
import { SAVES_NINE } from '../../sound/tracks/saves-nine';
import { SELVEDGE } from '../../sound/tracks/selvedge';
import { VOLUNTARY } from '../../sound/tracks/voluntary';
import { MINDER_CUES, ORGANIST_CUES, SEAMSTRESS_CUES } from './gesture-cues';

interface ActSound {
  readonly travel: Music;
  readonly battle: Music;
  /** Its track has a form for each of the boss's waves, and the `WAITING_FORMS`. */
  readonly boss: Music;
  /** They are rendered for that boss's battle alone. */
  readonly gestures: Cues;
}

/** In the order of the acts. */
export const ACT_SOUNDS: readonly ActSound[] = [
  {
    travel: { track: ONE_LIFE, place: CRYPT },
    battle: { track: MIND_THE_STEP, place: CRYPT },
    boss: { track: VOLUNTARY, place: ORGAN_LOFT },
    gestures: ORGANIST_CUES,
  },
  {
    travel: { track: FIVE_TO_SIX, place: PLAYGROUND },
    battle: { track: OUT_GOES_YOU, place: PLAYGROUND },
    boss: { track: NOBODY_CAME, place: NURSERY },
    gestures: MINDER_CUES,
  },
  {
    travel: { track: SELVEDGE, place: SEAM },
    battle: { track: SAVES_NINE, place: SEAM },
    boss: { track: ONE_MORE_STITCH, place: WORKROOM },
    gestures: SEAMSTRESS_CUES,
  },
];
