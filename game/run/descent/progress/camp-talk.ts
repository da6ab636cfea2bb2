// Who is at the fire, and what they have to say.

import { PEDLAR_ID } from '../camp';
import { BOSSES, FOES } from '../content/bestiary';
import { GUEST_LINES } from '../content/camp/guests';
import { REMARKS } from '../content/camp/remarks';
import { STORY } from '../content/camp/story';
import type { PastRun } from '../past-run';
import type { DescentProgress, Talk } from './descent-section';

/** So many guests at most talk about the last run. The others have news of their own. */
const MOST_REMARKS = 2;

const ownLineIds = (speakerId: string) =>
  (GUEST_LINES[speakerId] ?? []).map((_, index) => `guest/${speakerId}/${index}`);

const CHAPTERS = STORY.map((chapter) => ({
  ...chapter,
  lineIds: chapter.lines.map((_, index) => `story/${chapter.id}/${index}`),
}));

/** Every line that can be said at the fire, by its id. */
export const CAMP_LINES: ReadonlyMap<string, string> = new Map([
  ...CHAPTERS.flatMap(({ lineIds, lines }) =>
    lineIds.map((id, index) => [id, lines[index]] as const),
  ),
  ...REMARKS.map(({ id, text }) => [`remark/${id}`, text] as const),
  ...Object.entries(GUEST_LINES).flatMap(([speakerId, lines = []]) =>
    ownLineIds(speakerId).map((id, index) => [id, lines[index]] as const),
  ),
]);

/** Those who have ever been spared. Whoever was spared in the last run comes first. */
export function guestsOf({ tallies, meetings, history }: DescentProgress): string[] {
  const lately = history[0]?.spared ?? [];
  return [...FOES, ...BOSSES]
    .map(({ fighter }) => fighter.id)
    .filter((id) => tallies[id]?.spared || meetings[id] === 'spared')
    .sort((a, b) => Number(lately.includes(b)) - Number(lately.includes(a)));
}

export function chapterOf({ lineId }: Talk) {
  return CHAPTERS.find(({ lineIds }) => lineIds.includes(lineId));
}

/** Those that have been heard to the end, in order. */
export function chaptersHeard({ linesHeard }: DescentProgress) {
  return CHAPTERS.filter(({ lineIds }) => lineIds.every((id) => linesHeard.includes(id)));
}

function storyTalk(progress: DescentProgress, tellers: readonly string[]): Talk[] {
  const heard = chaptersHeard(progress);
  const chapter = CHAPTERS.find((each) => !heard.includes(each));
  if (!chapter || chapter.reach > progress.deepest) return [];
  return chapter.lineIds.map((lineId, index) => ({
    speakerId: tellers[index % tellers.length],
    lineId,
  }));
}

/** One who has said all that it has goes round again. */
function ownTalk({ linesHeard, runs }: DescentProgress, speakerId: string): Talk {
  const ids = ownLineIds(speakerId);
  return {
    speakerId,
    lineId: ids.find((id) => !linesHeard.includes(id)) ?? ids[runs % ids.length],
  };
}

function remarksOn(run: PastRun, { linesHeard }: DescentProgress, speakers: readonly string[]) {
  const talk: Talk[] = [];
  const said = new Set<unknown>();
  for (const { id, fits } of REMARKS) {
    const lineId = `remark/${id}`;
    if (talk.length === MOST_REMARKS || linesHeard.includes(lineId) || said.has(fits)) continue;
    const speakerId = speakers.find(
      (each) => fits(run, each) && !talk.some((taken) => taken.speakerId === each),
    );
    if (!speakerId) continue;
    talk.push({ speakerId, lineId });
    said.add(fits);
  }
  return talk;
}

/** The next chapter of the story, and then a line from everyone. A line waits until it is heard. */
export function talkAfter(run: PastRun, progress: DescentProgress): Talk[] {
  const guests = guestsOf(progress);
  const speakers = [...guests, PEDLAR_ID];
  // A newcomer introduces itself before it has opinions.
  const settled = speakers.filter(
    (id) => id === PEDLAR_ID || progress.linesHeard.includes(ownLineIds(id)[0]),
  );
  // The story is about the bosses, so it is not theirs to tell.
  const tellers = guests.filter((id) => FOES.some(({ fighter }) => fighter.id === id));
  const remarks = remarksOn(run, progress, settled);
  return [
    ...storyTalk(progress, tellers.length > 0 ? tellers : [PEDLAR_ID]),
    ...speakers.map(
      (id) => remarks.find(({ speakerId }) => speakerId === id) ?? ownTalk(progress, id),
    ),
  ];
}

/** What is being said now, as far as this version knows it. */
export function campTalk({ talk, linesHeard }: DescentProgress) {
  return talk.flatMap((each) => {
    const text = CAMP_LINES.get(each.lineId);
    return text ? [{ ...each, text, isNew: !linesHeard.includes(each.lineId) }] : [];
  });
}
