import { describe, expect, it } from 'vitest';
import { Random } from '../../../../game/core/random';
import { FLOORS } from '../../../../game/run/descent/act';
import { PEDLAR_ID } from '../../../../game/run/descent/camp';
import { ACTS } from '../../../../game/run/descent/content/acts';
import { BOSSES, FOES } from '../../../../game/run/descent/content/bestiary';
import { GUESTS } from '../../../../game/run/descent/content/camp/guests/catalogue';
import { RELICS } from '../../../../game/run/descent/content/relics/catalogue';
import { chapterOf, talkAfter } from '../../../../game/run/descent/progress/camp-talk';
import { isTrueOf } from '../../../../game/run/descent/progress/camp-topics';
import { DESCENT_SECTION } from '../../../../game/run/descent/progress/descent-section';

const idOf = ({ fighter }) => fighter.id;
const EVERYONE = [...FOES, ...BOSSES].map(idOf);
const FULL_CAMP = {
  ...DESCENT_SECTION.fresh(),
  meetings: Object.fromEntries(EVERYONE.map((id) => [id, 'spared'])),
};
const NODES_IN_AN_ACT = FLOORS + 1;
const ALL_NODES = ACTS.length * NODES_IN_AN_ACT;

const runWith = (changes) => ({
  origin: 'fresh',
  depth: 0,
  fighterId: 'sentry',
  act: 0,
  floor: 5,
  ending: 'died',
  killer: null,
  relics: [],
  spared: [],
  felled: [],
  ...changes,
});

/** It meets a foe at every other node, and ends at node `last`, or wins if that is past the end. */
function runTo(last, random) {
  const run = runWith({ ending: last < ALL_NODES ? 'died' : 'felled' });
  for (let node = 0; node <= Math.min(last, ALL_NODES - 1); node++) {
    run.act = Math.floor(node / NODES_IN_AN_ACT);
    run.floor = (node % NODES_IN_AN_ACT) + 1;
    const { boss, fighters, natives } = ACTS[run.act];
    const foeId = idOf(run.floor > FLOORS ? boss : random.pick([...fighters, ...natives]));
    if (node === last) run.killer = { foeId };
    else if (run.floor % 2 === 1) {
      run[random.fraction() < 0.3 ? 'spared' : 'felled'].push(foeId);
      run.relics.push(random.pick(RELICS));
    }
  }
  return run;
}

/** What the guests say after each run, to a player who listens to all of it. */
function nightsAfter(runs) {
  const progress = { ...FULL_CAMP, linesHeard: [] };
  return runs.map((run) => {
    progress.runs++;
    const talk = talkAfter(run, progress).filter((each) => !chapterOf(each));
    progress.linesHeard.push(...talk.map(({ lineId }) => lineId));
    return talk;
  });
}

const saidBy = (id, runs) =>
  nightsAfter(runs).map((talk) => talk.find(({ speakerId }) => speakerId === id).lineId);

describe('a guest', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('never repeats itself in 25 runs, in career %d', (seed) => {
    const random = new Random(seed);
    // Everyone is there from the first night, and the player gets a little further as time goes by.
    const runs = Array.from({ length: 25 }, (_, number) =>
      runTo(Math.floor(random.between(1, NODES_IN_AN_ACT + number)), random),
    );
    const said = nightsAfter(runs).flatMap((talk) => talk.map(({ lineId }) => lineId));
    expect(said).toHaveLength(25 * (EVERYONE.length + 1));
    expect(said.filter((lineId, index) => said.indexOf(lineId) < index)).toEqual([]);
  });

  it('introduces itself, and then answers the last run between its own news', () => {
    const run = runWith({ fighterId: 'rift', ending: 'felled', spared: ['phase'] });
    const own = saidBy('rift', Array(9).fill(run)).filter((id) => id.startsWith('guest/'));
    expect(own.slice(0, 4).map((id) => id.split('/')[2])).toEqual([
      '0',
      'playedMe',
      '1',
      'spared:phase',
    ]);
  });

  it('has lines of its own, and speaks only of others who can be met', () => {
    expect(Object.keys(GUESTS).sort()).toEqual([...EVERYONE, PEDLAR_ID].sort());
    for (const [id, { answers }] of Object.entries(GUESTS)) {
      const named = Object.keys(answers).flatMap((topic) => topic.split(':').slice(1));
      expect(named.filter((other) => other === id || !EVERYONE.includes(other))).toEqual([]);
    }
  });
});

describe('a topic', () => {
  const holding = (...families) =>
    families.map((family) => RELICS.find((relic) => relic.family === family));
  const TOPICS = [
    ...new Set(Object.values(GUESTS).flatMap(({ answers }) => Object.keys(answers))),
  ].sort();

  it.each([
    [{ floor: 2, killer: { foeId: 'dust' } }, ['early', 'killedYou', 'ossuary']],
    [{ act: 1, floor: 7, killer: { foeId: 'minder' } }, ['fellTo:minder']],
    [{ act: 2, relics: holding('orbit', 'tempo') }, ['seam']],
    [{ act: 2, relics: holding('orbit', 'orbit', 'orbit', 'tempo', 'tempo') }, ['orbit', 'seam']],
    [
      { ending: 'gaveUp', depth: 3, felled: ['blade'] },
      ['deep', 'depth', 'felled:blade', 'gaveUp'],
    ],
    [{ ending: 'felled' }, ['looseEnds', 'won']],
    [{ ending: 'spared', spared: ['seamstress'] }, ['needle', 'won']],
  ])('is true of %j only if it happened', (changes, topics) => {
    expect(TOPICS.filter((topic) => isTrueOf(runWith(changes), topic, 'dust'))).toEqual(topics);
  });
});
