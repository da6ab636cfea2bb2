import type { Track } from '../../../../engine/audio/music/track';
import { LOOSE_ENDS, STILL_WARM, WHOLE_CLOTH } from './endings';
import { FIVE_TO_SIX } from './five-to-six';
import { MIND_THE_STEP } from './mind-the-step';
import { NO_HANDLE } from './no-handle';
import { NOBODY_CAME } from './nobody-came';
import { NOTHING_MISSING } from './nothing-missing';
import { ONE_LIFE } from './one-life';
import { ONE_MORE_STITCH } from './one-more-stitch';
import { OUT_GOES_YOU } from './out-goes-you';
import { RIGHT_ANGLES } from './right-angles';
import { SAVES_NINE } from './saves-nine';
import { SELVEDGE } from './selvedge';
import { VOLUNTARY } from './voluntary';

export const RUN_TRACKS: readonly Track[] = [
  RIGHT_ANGLES,
  NO_HANDLE,
  NOTHING_MISSING,
  ONE_LIFE,
  MIND_THE_STEP,
  VOLUNTARY,
  FIVE_TO_SIX,
  OUT_GOES_YOU,
  NOBODY_CAME,
  SELVEDGE,
  SAVES_NINE,
  ONE_MORE_STITCH,
  LOOSE_ENDS,
  STILL_WARM,
  WHOLE_CLOTH,
];
