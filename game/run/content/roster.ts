import { type Fighter, patternsOf } from '../fighter';
import type { Pattern } from '../pattern';
import { blade } from './fighters/blade';
import { blaster } from './fighters/blaster';
import { classic } from './fighters/classic';
import { dust } from './fighters/dust';
import { fallenChild } from './fighters/fallen-child';
import { lastBreath } from './fighters/last-breath';
import { little } from './fighters/little';
import { mercybreaker } from './fighters/mercybreaker';
import { phase } from './fighters/phase';
import { redEcho } from './fighters/red-echo';
import { rift } from './fighters/rift';
import { scientist } from './fighters/scientist';
import { sentry } from './fighters/sentry';
import { swapChild } from './fighters/swap-child';
import { swapSkeleton } from './fighters/swap-skeleton';
import { undersell } from './fighters/undersell';
import { vanguard } from './fighters/vanguard';
import { unbroken } from './final-boss';
import { crossfire } from './patterns/crossfire';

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
