// Fights that have begun and have no result. They never expire, as a win may be sent very late.

import type { FightSetup } from '../game/duel/fight';
import type { Queries } from './database/tables';

/** For each fighter. Only a fight that is left with no result at all stays open. */
export const OPEN_FIGHT_LIMIT = 100;

export interface OpenFight {
  readonly id: string;
  readonly rulesVersion: number;
  readonly setup: FightSetup;
}

type FightKind = { readonly encounterId: string; readonly seed?: number };

/** One log could win both, so only one of them may pay. */
export function isSameFight(a: FightKind, b: FightKind): boolean {
  return a.encounterId === b.encounterId && a.seed === b.seed;
}

/** Oldest first. */
export async function readOpenFights(
  queries: Queries,
  where: { fighter_id: string; id?: string; encounter_id?: string },
): Promise<OpenFight[]> {
  const rows = await queries
    .selectFrom('open_fights')
    .select(['id', 'rules_version as rulesVersion', 'setup'])
    .where(({ and }) => and(where))
    .orderBy('ordinal')
    .execute();
  return rows.map((row) => ({ ...row, setup: JSON.parse(row.setup) }));
}

/** Past the limit, the oldest gives way. */
export async function addOpenFight(
  queries: Queries,
  fighterId: string,
  { id, rulesVersion, setup }: OpenFight,
): Promise<void> {
  const newestFirst = await queries
    .selectFrom('open_fights')
    .select(['id', 'ordinal'])
    .where('fighter_id', '=', fighterId)
    .orderBy('ordinal', 'desc')
    .execute();
  await closeFights(queries, fighterId, newestFirst.slice(OPEN_FIGHT_LIMIT - 1));
  await queries
    .insertInto('open_fights')
    .values({
      id,
      fighter_id: fighterId,
      ordinal: (newestFirst[0]?.ordinal ?? 0) + 1,
      encounter_id: setup.encounterId,
      rules_version: rulesVersion,
      setup: JSON.stringify(setup),
    })
    .execute();
}

export async function closeFights(
  queries: Queries,
  fighterId: string,
  fights: readonly { id: string }[],
): Promise<void> {
  if (fights.length === 0) return;
  const ids = fights.map(({ id }) => id);
  await queries
    .deleteFrom('open_fights')
    .where('fighter_id', '=', fighterId)
    .where('id', 'in', ids)
    .execute();
}
