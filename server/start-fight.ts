import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { matchupById } from '../game/duel/content/story/chapters';
import { RULES_VERSION } from '../game/duel/fight';
import type { fightRequest, StartedFight } from '../game/duel/progress/api';
import { isOpen } from '../game/duel/progress/career';
import { Refused } from './errors/refused';
import { lockFighter } from './fighters';
import { addOpenFight } from './open-fights';
import type { Services } from './services';

function checkRules(version: number): void {
  if (version === RULES_VERSION) return;
  const older = version < RULES_VERSION ? 'game' : 'server';
  const versions = `The game plays by rules ${version}, and the server by rules ${RULES_VERSION}.`;
  throw new Refused(409, `${versions} Update the ${older}.`, { field: 'rulesVersion' });
}

/**
 * Only a result changes a fighter's seed, so starting over cannot fish for a kinder one. The
 * earlier fight stays open, as its win may be waiting on another device.
 */
export function startFight(
  { database }: Services,
  fighterId: string,
  { encounterId, rulesVersion, assists }: z.infer<typeof fightRequest>,
): Promise<StartedFight> {
  checkRules(rulesVersion);
  const matchup = matchupById(encounterId);
  if (!matchup) throw new Refused(404, 'There is no such encounter.', { field: 'encounterId' });
  return database.transact(async (queries) => {
    const { career, nextSeed } = await lockFighter(queries, fighterId);
    if (!isOpen(career, matchup)) throw new Refused(409, 'That fight is not open to you yet.');
    const player = { equipped: career.equipped, levels: career.levels };
    const setup = { seed: nextSeed, encounterId, assists, player };
    const id = randomUUID();
    await addOpenFight(queries, fighterId, { id, rulesVersion, setup });
    return { id, setup };
  });
}
