import { type Fighter, patternsOf } from '../../fighter';
import type { Pattern } from '../../pattern';
import { crossfire } from '../patterns/crossfire';
import { blade } from './blade';
import { blaster } from './blaster';
import { classic } from './classic';
import { dust } from './dust';
import { fallenChild } from './fallen-child';
import { unbroken } from './final-boss';
import { lastBreath } from './last-breath';
import { little } from './little';
import { mercybreaker } from './mercybreaker';
import { phase } from './phase';
import { redEcho } from './red-echo';
import { rift } from './rift';
import { scientist } from './scientist';
import { sentry } from './sentry';
import { swapChild } from './swap-child';
import { swapSkeleton } from './swap-skeleton';
import { undersell } from './undersell';
import { vanguard } from './vanguard';

/** By faction, then by unlock level. */
export const ROSTER: readonly Fighter[] = [
  sentry,
  blaster,
  classic,
  vanguard,
  little,
  undersell,
  phase,
  scientist,
  dust,
  swapSkeleton,
  lastBreath,
  blade,
  rift,
  fallenChild,
  mercybreaker,
  redEcho,
  swapChild,
];

export const ENEMIES: readonly Fighter[] = [...ROSTER, unbroken];

/** The base wave, then every enemy's own. */
export const PATTERNS: readonly Pattern[] = [crossfire, ...ENEMIES.flatMap(patternsOf)];

export function patternById(id: string): Pattern {
  const pattern = PATTERNS.find((each) => each.id === id);
  if (!pattern) throw new RangeError(`There is no pattern with the id "${id}"`);
  return pattern;
}

/** The base wave belongs to everyone, and the first fighter stands for them. */
export function ownerOf(pattern: Pattern): Fighter {
  return ENEMIES.find((enemy) => patternsOf(enemy).includes(pattern)) ?? ROSTER[0];
}

/** For ids from a save, which may be a later version's. */
export function findFighter(id: string | null | undefined): Fighter | undefined {
  return ROSTER.find((fighter) => fighter.id === id);
}

export function fighterById(id: string): Fighter {
  const fighter = ENEMIES.find((each) => each.id === id);
  if (!fighter) throw new RangeError(`There is no fighter with the id "${id}"`);
  return fighter;
}
