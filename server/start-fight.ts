import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import type { fightRequest, StartedFight } from '../game/duel/api';
import { isOpen } from '../game/duel/career';
import { encounterById } from '../game/duel/content/chapters';
import { RULES_VERSION } from '../game/duel/fight';
import { lockFighter } from './fighters';
import { Refused } from './refused';
import type { Services } from './services';

const FIGHT_MS = 24 * 60 * 60_000;

function checkRules(version: number): void {
  if (version === RULES_VERSION) return;
  const older = version < RULES_VERSION ? 'game' : 'server';
  const versions = `The game plays by rules ${version}, and the server by rules ${RULES_VERSION}.`;
  throw new Refused(409, `${versions} Update the ${older}.`, { field: 'rulesVersion' });
}

/**
 * Only a result changes a fighter's seed, so starting over cannot fish for a kinder one. Starting
 * over also replaces the earlier fight, or else one winning log could be paid for both.
 */
export function startFight(
  { database, now }: Services,
  fighterId: string,
  { encounterId, rulesVersion, assists }: z.infer<typeof fightRequest>,
): Promise<StartedFight> {
  checkRules(rulesVersion);
  const encounter = encounterById(encounterId);
  if (!encounter) throw new Refused(404, 'There is no such encounter.', { field: 'encounterId' });
  return database.transact(async (queries) => {
    const { career, nextSeed } = await lockFighter(queries, fighterId);
    if (!isOpen(career, encounter)) throw new Refused(409, 'That fight is not open to you yet.');
    const player = { equipped: career.equipped, levels: career.levels };
    const setup = { seed: nextSeed, encounterId, assists, player };
    const fight = {
      id: randomUUID(),
      rules_version: rulesVersion,
      setup: JSON.stringify(setup),
      expires_at: now() + FIGHT_MS,
    };
    await queries
      .insertInto('open_fights')
      .values({ ...fight, fighter_id: fighterId, encounter_id: encounterId })
      .onConflict((conflict) => conflict.columns(['fighter_id', 'encounter_id']).doUpdateSet(fight))
      .execute();
    return { id: fight.id, setup };
  });
}
