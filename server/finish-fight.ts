import * as z from 'zod';
import { assistsInUse } from '../game/core/assists';
import type { FightRecord, FightResult, resultRequest } from '../game/duel/api';
import { NO_REWARD, recordWin, rewardFor } from '../game/duel/career';
import { encounterById } from '../game/duel/content/chapters';
import type { Encounter } from '../game/duel/encounter';
import { type FightSetup, RULES_VERSION } from '../game/duel/fight';
import { verifyFight } from '../game/duel/verify';
import type { Queries } from './database/tables';
import { drawSeed, lockFighter, saveFighter, viewFighter } from './fighters';
import { Refused } from './refused';
import type { Services } from './services';

/** A fight is only ever looked up with its owner, so another player's does not exist. */
interface FightKey {
  readonly id: string;
  readonly fighterId: string;
}

const NO_SUCH_FIGHT = 'There is no such fight. It may have been started again since.';

async function findOpenFight(queries: Queries, { id, fighterId }: FightKey, now: number) {
  const fight = await queries
    .selectFrom('open_fights')
    .selectAll()
    .where('id', '=', id)
    .where('fighter_id', '=', fighterId)
    .executeTakeFirst();
  if (!fight) return null;
  if (fight.expires_at <= now)
    throw new Refused(410, 'That fight has expired, and does not count.');
  const encounter = encounterById(fight.encounter_id);
  if (!encounter || fight.rules_version !== RULES_VERSION)
    throw new Refused(410, "The server's rules changed during that fight, so it does not count.");
  const setup: FightSetup = JSON.parse(fight.setup);
  return { setup, encounter };
}

async function readResult(queries: Queries, { id, fighterId }: FightKey): Promise<FightResult> {
  const result = await queries
    .selectFrom('results')
    .select('record')
    .where('fight_id', '=', id)
    .where('fighter_id', '=', fighterId)
    .executeTakeFirst();
  if (!result) throw new Refused(404, NO_SUCH_FIGHT);
  const record: FightRecord = JSON.parse(result.record);
  return { ...record, fighter: await viewFighter(queries, fighterId) };
}

async function appendResult(queries: Queries, fighterId: string, record: FightRecord) {
  const { last } = await queries
    .selectFrom('results')
    .select(({ fn }) => fn.max<number | null>('ordinal').as('last'))
    .where('fighter_id', '=', fighterId)
    .executeTakeFirstOrThrow();
  const row = { fight_id: record.id, fighter_id: fighterId, ordinal: (last ?? 0) + 1 };
  await queries
    .insertInto('results')
    .values({ ...row, record: JSON.stringify(record) })
    .execute();
}

/** Whichever request closes the fight pays for it. For any other, this does nothing. */
async function settle(
  queries: Queries,
  fighterId: string,
  encounter: Encounter,
  record: Omit<FightRecord, 'reward'>,
): Promise<void> {
  const { career } = await lockFighter(queries, fighterId);
  const { numDeletedRows } = await queries
    .deleteFrom('open_fights')
    .where('id', '=', record.id)
    .executeTakeFirstOrThrow();
  if (!numDeletedRows) return;
  const isWin = record.outcome === 'won';
  await saveFighter(queries, fighterId, {
    career: isWin ? recordWin(career, encounter) : career,
    nextSeed: drawSeed(),
  });
  const reward = isWin ? rewardFor(career, encounter) : NO_REWARD;
  await appendResult(queries, fighterId, { ...record, reward });
}

/** Replays the inputs, and records what they led to. Sent again, it gives the same record. */
export async function finishFight(
  { database, now }: Services,
  key: FightKey,
  { inputs, isConceded, wasSlowed }: z.infer<typeof resultRequest>,
): Promise<FightResult> {
  if (!z.uuid().safeParse(key.id).success) throw new Refused(404, NO_SUCH_FIGHT);
  const fight = await database.query((queries) => findOpenFight(queries, key, now()));
  if (!fight) return database.query((queries) => readResult(queries, key));

  // Before the transaction, so that no lock is held while the fight is replayed.
  const { setup, encounter } = fight;
  const verdict = verifyFight(setup, inputs, isConceded);
  if ('refusal' in verdict) throw new Refused(400, verdict.refusal, { field: 'inputs' });
  return database.transact(async (queries) => {
    await settle(queries, key.fighterId, encounter, {
      id: key.id,
      encounterId: encounter.id,
      outcome: verdict.outcome,
      rounds: verdict.rounds,
      wasAssisted: assistsInUse(setup.assists, wasSlowed).length > 0,
      endedAt: new Date(now()).toISOString(),
    });
    return readResult(queries, key);
  });
}
