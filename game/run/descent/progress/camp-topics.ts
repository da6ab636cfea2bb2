// Whether a topic at the fire is true of the run that has just ended.

import { FLOORS, MAX_DEPTH } from '../act';
import type { RunTopic, Topic } from '../camp';
import { isKnownRelic, relicById } from '../content/relics/catalogue';
import type { Meeting } from '../foe';
import { isWin, type PastRun } from '../past-run';
import type { Family } from '../relic';
import { type EndingId, endingOf } from './endings';

type Fits = (run: PastRun, foeId: string) => boolean;

/** One relic of a family is luck, and so many are a build. */
const FEWEST_OF_A_BUILD = 2;
const FAMILIES = ['nerve', 'tempo', 'scars', 'orbit', 'shift', 'curse'] as const;

const MET: Record<Meeting, Fits> = {
  spared: (run, foeId) => run.spared.includes(foeId),
  felled: (run, foeId) => run.felled.includes(foeId),
  fellTo: (run, foeId) => run.killer?.foeId === foeId,
};

function heldOf({ relics }: PastRun, family: Family): number {
  return relics.filter((held) => isKnownRelic(held) && relicById(held.id).family === family).length;
}

const builtOn = (family: Family) => (run: PastRun) =>
  heldOf(run, family) >= Math.max(FEWEST_OF_A_BUILD, ...FAMILIES.map((each) => heldOf(run, each)));
/** Short of its boss. */
const diedIn = (act: number) => (run: PastRun) =>
  run.ending === 'died' && run.act === act && run.floor <= FLOORS;
const endedIn = (ending: EndingId) => (run: PastRun) => isWin(run) && endingOf(run) === ending;

const TOPICS: Record<RunTopic, Fits> = {
  killedYou: MET.fellTo,
  felledMe: MET.felled,
  sparedMe: MET.spared,
  playedMe: (run, speakerId) => run.fighterId === speakerId,
  early: (run) => diedIn(0)(run) && run.floor <= 3,
  ossuary: diedIn(0),
  playground: diedIn(1),
  seam: diedIn(2),
  trial: ({ killer }) => Boolean(killer?.eventId),
  gaveUp: ({ ending }) => ending === 'gaveUp',
  won: isWin,
  looseEnds: endedIn('loose-ends'),
  needle: endedIn('needle'),
  wholeCloth: endedIn('whole-cloth'),
  merciless: ({ spared, felled }) => spared.length === 0 && felled.length >= 4,
  merciful: ({ spared }) => spared.length >= 4,
  nerve: builtOn('nerve'),
  tempo: builtOn('tempo'),
  scars: builtOn('scars'),
  orbit: builtOn('orbit'),
  shift: builtOn('shift'),
  curse: (run) => heldOf(run, 'curse') >= FEWEST_OF_A_BUILD,
  laden: ({ relics }) => relics.length >= 12,
  depth: ({ depth }) => depth >= 1,
  deep: ({ depth }) => depth >= 3,
  bottom: ({ depth }) => depth === MAX_DEPTH,
  daily: ({ origin }) => origin === 'daily',
};

/** Nobody speaks of itself as of somebody else. */
export function isTrueOf(run: PastRun, topic: Topic, speakerId: string): boolean {
  const [name, foeId] = topic.split(':');
  if (!foeId) return TOPICS[name as RunTopic](run, speakerId);
  return speakerId !== foeId && MET[name as Meeting](run, foeId);
}
