// Moves fighters between the desktop's own servers.

import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { ImportedFighter, ImportReport } from '../game/duel/progress/api';
import {
  type ArchivedFighter,
  type FighterArchive,
  isAtLeastAsFar,
} from '../game/duel/progress/archive';
import type { Queries, Tables } from './database/tables';
import { drawSeed, findFighter, parseCareer, saveFighter } from './fighters';
import { acceptName, foldName, numberName } from './names';
import {
  addOpenFight,
  closeFights,
  isSameFight,
  OPEN_FIGHT_LIMIT,
  type OpenFight,
  readOpenFights,
} from './open-fights';
import { NO_PASSWORD } from './passwords';
import { appendResults, type Result, readResults } from './results';

/** A fighter on this server. Two that have diverged share an id in archives, but not a `rowId`. */
interface Copy extends ArchivedFighter {
  readonly rowId: string;
}

async function archiveOf(
  queries: Queries,
  row: Selectable<Tables['fighters']>,
): Promise<ArchivedFighter> {
  return {
    id: row.origin_id ?? row.id,
    name: row.name,
    career: parseCareer(row.career),
    history: await readResults(queries, row.id),
    openFights: await readOpenFights(queries, { fighter_id: row.id }),
  };
}

export async function exportFighters(queries: Queries): Promise<FighterArchive> {
  const rows = await queries.selectFrom('fighters').selectAll().orderBy('folded_name').execute();
  return { version: 1, fighters: await Promise.all(rows.map((row) => archiveOf(queries, row))) };
}

/** One of the same name comes first. */
async function copiesOf(queries: Queries, { id, name }: ArchivedFighter): Promise<Copy[]> {
  const rows = await queries
    .selectFrom('fighters')
    .selectAll()
    .where(({ eb, fn }) => eb(fn.coalesce('origin_id', 'id'), '=', id))
    .orderBy((eb) => eb('name', '=', name), 'desc')
    .orderBy('folded_name')
    .execute();
  return Promise.all(
    rows.map(async (row) => ({ ...(await archiveOf(queries, row)), rowId: row.id })),
  );
}

async function freeName(queries: Queries, wanted: string): Promise<string> {
  let name = wanted;
  for (let number = 2; await findFighter(queries, name); number++)
    name = numberName(wanted, number);
  return name;
}

/** It has no fights yet. */
async function addCopy(queries: Queries, fighter: ArchivedFighter): Promise<Copy> {
  const rowId = randomUUID();
  const name = await freeName(queries, acceptName(fighter.name));
  await queries
    .insertInto('fighters')
    .values({
      id: rowId,
      origin_id: fighter.id,
      name,
      folded_name: foldName(name),
      password_hash: NO_PASSWORD,
      career: JSON.stringify(fighter.career),
      next_seed: drawSeed(),
    })
    .execute();
  return { ...fighter, rowId, name, history: [], openFights: [] };
}

function isSettled({ id, setup }: OpenFight, history: readonly Result[]): boolean {
  return history.some(
    (result) => result.id === id || (result.outcome === 'won' && isSameFight(result, setup)),
  );
}

function missingFrom<Fight extends { id: string }>(own: Fight[], others: Fight[]): Fight[] {
  const ids = new Set(own.map(({ id }) => id));
  return others.filter(({ id }) => !ids.has(id));
}

/** Gives the copy the fights that it lacks, as far as there is room. Says whether it lacked any. */
async function mergeFights(queries: Queries, copy: Copy, fighter: ArchivedFighter) {
  const results = missingFrom(copy.history, fighter.history);
  await appendResults(queries, copy.rowId, results);
  const history = [...copy.history, ...results];
  const settled = copy.openFights.filter((fight) => isSettled(fight, history));
  await closeFights(queries, copy.rowId, settled);
  const room = OPEN_FIGHT_LIMIT - copy.openFights.length + settled.length;
  const unsettled = missingFrom(
    copy.openFights,
    fighter.openFights.slice(-OPEN_FIGHT_LIMIT),
  ).filter((fight) => !isSettled(fight, history));
  const opened = unsettled.slice(Math.max(0, unsettled.length - room));
  for (const fight of opened) await addOpenFight(queries, copy.rowId, fight);
  return results.length + opened.length > 0;
}

async function importFighter(queries: Queries, fighter: ArchivedFighter): Promise<ImportedFighter> {
  const copies = await copiesOf(queries, fighter);
  const ahead = copies.find((copy) => isAtLeastAsFar(copy, fighter));
  const behind = ahead ? undefined : copies.find((copy) => isAtLeastAsFar(fighter, copy));
  const copy = ahead ?? behind ?? (await addCopy(queries, fighter));
  if (behind)
    await saveFighter(queries, copy.rowId, { career: fighter.career, nextSeed: drawSeed() });
  const gainedFights = await mergeFights(queries, copy, fighter);
  const report = { name: fighter.name, storedAs: copy.name };
  if (!ahead && !behind) return { ...report, outcome: 'added' };
  return { ...report, outcome: behind || gainedFights ? 'updated' : 'kept' };
}

/** Call it in a transaction. It takes nothing from any fighter who is here already. */
export async function importFighters(
  queries: Queries,
  archive: FighterArchive,
): Promise<ImportReport> {
  const fighters: ImportedFighter[] = [];
  for (const fighter of archive.fighters) fighters.push(await importFighter(queries, fighter));
  return { fighters };
}
