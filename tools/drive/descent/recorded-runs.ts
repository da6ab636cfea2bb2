// Recordings that go where a test or a picture needs them to. Each is the first seed that does.

import type { Style } from '../../../game/run/descent/bots/battle-bot';
import type { Move } from '../../../game/run/descent/bots/run-bot';
import { isCurse } from '../../../game/run/descent/content/relics/catalogue';
import { isWin } from '../../../game/run/descent/past-run';
import { type EndingId, endingOf } from '../../../game/run/descent/progress/endings';
import { type Leg, type RecordedRun, recordRun } from './recording';

export const SKILLED: Style = { reactionSeconds: 0.17, dares: 2 };
const RESIGNED: Style = { reactionSeconds: 0, holds: { x: 0, y: 0 } };
/** Quicker than a person, since it has no Focus and must get to the bottom. */
const MASTER_REACTION_SECONDS = 0.05;
const DARES_FOR: Record<EndingId, number> = { 'loose-ends': 0, needle: 1, 'whole-cloth': 9 };

/** These only save time. After a change of rules, the search goes on from them. */
const FIRST_FIT_SEEDS = { onward: 46, died: 37, 'loose-ends': 2, needle: 1, 'whole-cloth': 3 };

function firstFit(from: number, record: (seed: number) => RecordedRun | null): RecordedRun {
  for (let seed = from; ; seed++) {
    const run = record(seed);
    if (run) return run;
  }
}

/** It has spared a foe, taken a relic, bought one and chosen at an event. */
function hasSeenAll(legs: readonly Leg[]): boolean {
  const did = (kind: Move['kind']) => legs.some(({ move }) => move.kind === kind);
  return (
    legs.some(({ before }) => before.spared.length > 0) &&
    did('take') &&
    did('buy') &&
    did('choose')
  );
}

/** Sees all of that with no curse, and then goes on to the second act's gate, or stands still and dies. */
export function recordTour(
  diagonal: number,
  end: 'onward' | 'died',
  firstSeed = FIRST_FIT_SEEDS[end],
): RecordedRun {
  const styleFor = (legs: readonly Leg[]) =>
    end === 'died' && hasSeenAll(legs) ? RESIGNED : SKILLED;
  return firstFit(firstSeed, (seed) => {
    const run = recordRun(seed, diagonal, styleFor, 0);
    const { act, relics } = run.end;
    const isFit = hasSeenAll(run.legs) && !relics.some(isCurse);
    return isFit && act === Number(end === 'onward') ? run : null;
  });
}

/** A whole run, from a fresh save to one of the endings. */
export function recordEnding(diagonal: number, ending: EndingId): RecordedRun {
  const style = { reactionSeconds: MASTER_REACTION_SECONDS, dares: DARES_FOR[ending] };
  return firstFit(FIRST_FIT_SEEDS[ending], (seed) => {
    const run = recordRun(seed, diagonal, () => style);
    const { place } = run.end;
    return place.kind === 'result' && isWin(place) && endingOf(run.end) === ending ? run : null;
  });
}
