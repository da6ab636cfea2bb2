import type { Descent } from '../../../../../game/run/descent/descent';
import { isWin } from '../../../../../game/run/descent/past-run';
import { type EndingId, endingOf } from '../../../../../game/run/descent/progress/endings';
import type { Cue } from '../../../../engine/audio/cues/cue';
import type { Music, Track } from '../../../../engine/audio/music/track';
import { RUN_CUES } from '../../sound/cues';
import { LOOSE_ENDS, STILL_WARM, WHOLE_CLOTH } from '../../sound/tracks/endings';
import { ONE_LIFE } from '../../sound/tracks/one-life';
import { CAMPFIRE } from '../../sound/tracks/places';
import { ACT_SOUNDS } from './act-sounds';
import { TRAVEL_CUES } from './cues';

const CAMP: Music = { track: ONE_LIFE, place: CAMPFIRE };

const ENDING_TRACKS: Record<EndingId, Track> = {
  'loose-ends': LOOSE_ENDS,
  needle: STILL_WARM,
  'whole-cloth': WHOLE_CLOTH,
};

/** For every screen but a battle's. With no run, it is the camp's. */
export function travelMusicFor(descent: Descent | null): Music {
  if (!descent) return CAMP;
  const { act, place } = descent;
  if (place.kind === 'result' && isWin(place)) return { track: ENDING_TRACKS[endingOf(descent)] };
  const { travel } = ACT_SOUNDS[act];
  return place.kind === 'rest' ? { ...travel, place: CAMPFIRE } : travel;
}

/** What a choice on the way down sounds like, from what came of it. */
export function cuesForChange(before: Descent, after: Descent): Cue[] {
  const heard = [
    after.path.length > before.path.length && TRAVEL_CUES.stairs,
    after.sparks < before.sparks && TRAVEL_CUES.paid,
    after.relics.length > before.relics.length && TRAVEL_CUES.relic,
    after.hp < before.hp && after.hp > 0 && TRAVEL_CUES.wounded,
    after.hp > before.hp && RUN_CUES.healed,
  ];
  return heard.filter((cue) => cue !== false);
}
