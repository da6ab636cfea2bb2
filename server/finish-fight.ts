import * as z from 'zod';
import { assistsInUse } from '../game/core/assists';
import { matchupById } from '../game/duel/content/story/chapters';
import { RULES_VERSION } from '../game/duel/fight';
import type { Matchup } from '../game/duel/matchup';
import { NO_REWARD } from '../game/duel/matchup';
import type { FightRecord, FightResult } from '../game/duel/progress/api';
import { recordWin, rewardFor } from '../game/duel/progress/career';
import type { Queries } from './database/tables';
import { Refused } from './errors/refused';
import type { Ticket } from './fair-queue';
import { drawSeed, lockFighter, saveFighter, viewFighter } from './fighters';
import { closeFights, isSameFight, readOpenFights } from './open-fights';
import { appendResults, findRecord } from './results';
import type { Services } from './services';

/** A fight is only ever looked up with its owner, so another player's does not exist. */
interface FightKey {
  readonly id: string;
  readonly fighterId: string;
}

const NO_SUCH_FIGHT = 'The server has no such fight. It may have been fought again and won since.';

async function findOpenFight(queries: Queries, { id, fighterId }: FightKey) {
  const [fight] = await readOpenFights(queries, { fighter_id: fighterId, id });
  if (!fight) return null;
  const matchup = matchupById(fight.setup.encounterId);
  if (!matchup || fight.rulesVersion !== RULES_VERSION)
    throw new Refused(410, "The server's rules changed during that fight, so it does not count.");
  return { setup: fight.setup, matchup };
}

async function readResult(
  services: Services,
  queries: Queries,
  { id, fighterId }: FightKey,
): Promise<FightResult> {
  const record = await findRecord(queries, fighterId, id);
  if (!record) throw new Refused(404, NO_SUCH_FIGHT);
  return { ...record, fighter: await viewFighter(services, queries, fighterId) };
}

/** Whichever request closes the fight pays for it. For any other, this does nothing. */
async function settle(
  queries: Queries,
  fighterId: string,
  matchup: Matchup,
  record: Omit<FightRecord, 'reward'>,
): Promise<void> {
  const { career } = await lockFighter(queries, fighterId);
  const open = await readOpenFights(queries, { fighter_id: fighterId, encounter_id: matchup.id });
  const fight = open.find(({ id }) => id === record.id);
  if (!fight) return;
  const isWin = record.outcome === 'won';
  const closed = isWin ? open.filter(({ setup }) => isSameFight(setup, fight.setup)) : [fight];
  await closeFights(queries, fighterId, closed);
  await saveFighter(queries, fighterId, {
    career: isWin ? recordWin(career, matchup) : career,
    nextSeed: drawSeed(),
  });
  const reward = isWin ? rewardFor(career, matchup) : NO_REWARD;
  await appendResults(queries, fighterId, [{ ...record, reward, seed: fight.setup.seed }]);
}

/** Replays the inputs, and records what they led to. Sent again, it gives the same record. */
export async function finishFight(
  services: Services,
  key: FightKey,
  body: Uint8Array,
  ticket: Ticket,
): Promise<FightResult> {
  const { database, verifier, now } = services;
  if (!z.uuid().safeParse(key.id).success) throw new Refused(404, NO_SUCH_FIGHT);
  const fight = await database.query((queries) => findOpenFight(queries, key));

  // Before the transaction, so that no lock is held while the fight is replayed.
  const judged = await verifier.verify({ body, setup: fight?.setup ?? null }, ticket);
  if ('refusal' in judged) throw new Refused(400, judged.refusal, { field: judged.field });
  const { verdict, wasSlowed } = judged;
  if (!fight || !verdict) return database.query((queries) => readResult(services, queries, key));

  const { setup, matchup } = fight;
  return database.transact(async (queries) => {
    await settle(queries, key.fighterId, matchup, {
      id: key.id,
      encounterId: matchup.id,
      outcome: verdict.outcome,
      rounds: verdict.rounds,
      wasAssisted: assistsInUse(setup.assists, wasSlowed).length > 0,
      endedAt: new Date(now()).toISOString(),
    });
    return readResult(services, queries, key);
  });
}
