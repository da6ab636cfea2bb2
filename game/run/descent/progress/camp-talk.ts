// Who is at the fire, and what they have to say.

import { PEDLAR_ID, type Topic } from '../camp';
import { BOSSES, FOES } from '../content/bestiary';
import { GUESTS } from '../content/camp/guests/catalogue';
import { REMARKS } from '../content/camp/remarks';
import { STORY } from '../content/camp/story';
import type { PastRun } from '../past-run';
import { isTrueOf } from './camp-topics';
import type { DescentProgress, Talk } from './descent-section';

/** So many guests at most make one of the remarks that are anybody's. */
const MOST_REMARKS = 2;

const newsOf = (speakerId: string) =>
  GUESTS[speakerId].news.map((text, index) => ({ lineId: `guest/${speakerId}/${index}`, text }));

const answersOf = (speakerId: string) =>
  (Object.entries(GUESTS[speakerId].answers) as [Topic, string][]).map(([topic, text]) => ({
    lineId: `guest/${speakerId}/${topic}`,
    topic,
    text,
  }));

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
  ...Object.keys(GUESTS)
    .flatMap((speakerId) => [...newsOf(speakerId), ...answersOf(speakerId)])
    .map(({ lineId, text }) => [lineId, text] as const),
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
function newsTalk({ linesHeard, runs }: DescentProgress, speakerId: string): Talk {
  const ids = newsOf(speakerId).map(({ lineId }) => lineId);
  return {
    speakerId,
    lineId: ids.find((id) => !linesHeard.includes(id)) ?? ids[runs % ids.length],
  };
}

/** A guest's answers never outnumber its news, so that its own tale goes on between them. */
function answerTo(run: PastRun, { linesHeard }: DescentProgress, speakerId: string): Talk[] {
  const isHeard = ({ lineId }: Pick<Talk, 'lineId'>) => linesHeard.includes(lineId);
  const answers = answersOf(speakerId);
  if (answers.filter(isHeard).length >= newsOf(speakerId).filter(isHeard).length) return [];
  const answer = answers.find((each) => !isHeard(each) && isTrueOf(run, each.topic, speakerId));
  return answer ? [{ speakerId, lineId: answer.lineId }] : [];
}

function remarksOn(run: PastRun, { linesHeard }: DescentProgress, speakers: readonly string[]) {
  const talk: Talk[] = [];
  const said = new Set<Topic>();
  for (const { id, topic } of REMARKS) {
    const lineId = `remark/${id}`;
    if (talk.length === MOST_REMARKS || linesHeard.includes(lineId) || said.has(topic)) continue;
    const speakerId = speakers.find(
      (each) => isTrueOf(run, topic, each) && !talk.some((taken) => taken.speakerId === each),
    );
    if (!speakerId) continue;
    talk.push({ speakerId, lineId });
    said.add(topic);
  }
  return talk;
}

/** The next chapter of the story, and then a line from everyone. A line waits until it is heard. */
export function talkAfter(run: PastRun, progress: DescentProgress): Talk[] {
  const guests = guestsOf(progress);
  const speakers = [...guests, PEDLAR_ID];
  // A newcomer introduces itself before it has opinions.
  const settled = speakers.filter(
    (id) => id === PEDLAR_ID || progress.linesHeard.includes(newsOf(id)[0].lineId),
  );
  // The story is about the bosses, so it is not theirs to tell.
  const tellers = guests.filter((id) => FOES.some(({ fighter }) => fighter.id === id));
  const answers = settled.flatMap((id) => answerTo(run, progress, id));
  const others = settled.filter((id) => !answers.some(({ speakerId }) => speakerId === id));
  const opinions = [...answers, ...remarksOn(run, progress, others)];
  return [
    ...storyTalk(progress, tellers.length > 0 ? tellers : [PEDLAR_ID]),
    ...speakers.map(
      (id) => opinions.find(({ speakerId }) => speakerId === id) ?? newsTalk(progress, id),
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
