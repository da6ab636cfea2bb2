// Fighters as they move from one machine to another: all that they earned, and no secret.

import * as z from 'zod';
import { listOf } from '../../core/list-schema';
import { openSockets } from '../content/equipped';
import { itemById } from '../content/items';
import { matchupById } from '../content/story/chapters';
import { LEVEL_LIMIT } from '../item';
import { fits, type Outfit } from '../outfit';
import { assistsSchema, fightRecordSchema } from './api';
import { careerSchema } from './career';
import { nameRefusal } from './names';

export const ARCHIVE_LIMIT_BYTES = 5 * 1024 * 1024;
const FIGHTER_LIMIT = 1000;

const seed = z.uint32();
const encounterId = z.string().refine((id) => matchupById(id), 'not a fight in this version');

function isWearable({ equipped, levels }: Outfit): boolean {
  const worn = openSockets(equipped).filter((socket) => {
    const item = itemById(equipped[socket]);
    return item && fits(item, socket) && levels[item.id] > 0;
  });
  return (
    worn.length === Object.keys(equipped).length &&
    worn.includes('weapon') &&
    worn.includes('armour') &&
    Object.entries(levels).every(([id, level]) => itemById(id) && level <= LEVEL_LIMIT)
  );
}

const BAD_GEAR = 'not gear that a fighter can have in this version';
const hasDistinctIds = (list: readonly { id: string }[]) =>
  new Set(list.map(({ id }) => id)).size === list.length;

const openFight = z.object({
  id: z.uuid(),
  rulesVersion: z.int32(),
  setup: z.object({
    seed,
    encounterId,
    assists: assistsSchema,
    player: careerSchema.pick({ equipped: true, levels: true }).refine(isWearable, BAD_GEAR),
  }),
});

const archivedFighter = z.object({
  /** The same in every copy of one fighter, whatever the copy is called. */
  id: z.uuid(),
  name: z.string().refine((name) => !nameRefusal(name), 'not a name that a fighter can have'),
  career: careerSchema
    .refine(isWearable, BAD_GEAR)
    .refine(({ wins }) => Object.keys(wins).every(matchupById), 'has a win in an unknown fight'),
  /** Oldest first. Fights from before seeds were recorded have none. */
  history: listOf(
    fightRecordSchema.extend({ id: z.uuid(), encounterId, seed: seed.optional() }),
  ).refine(hasDistinctIds, 'lists a fight twice'),
  /** Oldest first. The win of any of them may still be waiting to be sent. */
  openFights: listOf(openFight).refine(hasDistinctIds, 'lists a fight twice'),
});

/** The answer of `GET /api/local/export`, and the body of `POST /api/local/import`. */
export const fighterArchiveSchema = z.object({
  version: z.literal(1),
  fighters: listOf(archivedFighter).refine(
    ({ length }) => length <= FIGHTER_LIMIT,
    `more than ${FIGHTER_LIMIT} fighters`,
  ),
});

export type FighterArchive = z.infer<typeof fighterArchiveSchema>;
export type ArchivedFighter = z.infer<typeof archivedFighter>;

/**
 * Whether one copy of a fighter has all that another has earned. Fights and levels only ever add
 * up, and the purse follows from them.
 */
export function isAtLeastAsFar(copy: ArchivedFighter, other: ArchivedFighter): boolean {
  const outcomes = new Map(copy.history.map(({ id, outcome }) => [id, outcome]));
  return (
    other.history.every(({ id, outcome }) => outcomes.get(id) === outcome) &&
    Object.entries(other.career.levels).every(([id, level]) => copy.career.levels[id] >= level)
  );
}
