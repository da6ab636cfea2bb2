import { Hono } from 'hono';
import { equipRequest, fightRequest, upgradeRequest } from '../../game/duel/progress/api';
import { equip, upgrade } from '../../game/duel/progress/career';
import { BODY_LIMIT_BYTES, readBody, readBytes } from '../bodies';
import { changeCareer, viewFighter } from '../fighters';
import { finishFight } from '../finish-fight';
import type { Services } from '../services';
import { startFight } from '../start-fight';
import { LOG_LIMIT } from '../verifier';
import { type AppEnv, requireSession } from './middleware';

/** A log that waits for its turn is left unread, but for some 200 KB that Node reads ahead. */
export const UPLOAD_LIMITS = {
  running: 32,
  runningPerGroup: 4,
  waiting: 200,
  waitingPerGroup: 32,
  waitMs: 20_000,
};

export function fighterRoutes(services: Services) {
  const signedIn = requireSession(services);
  return new Hono<AppEnv>()
    .get('/fighter', signedIn, async ({ json, var: { fighterId } }) =>
      json(await services.database.query((queries) => viewFighter(services, queries, fighterId))),
    )
    .post('/loadout/equip', signedIn, async (context) => {
      const { socket, itemId } = await readBody(context, equipRequest);
      const fighter = await changeCareer(services, context.var.fighterId, (career) =>
        equip(career, socket, itemId),
      );
      return context.json(fighter);
    })
    .post('/loadout/upgrade', signedIn, async (context) => {
      const { itemId, level } = await readBody(context, upgradeRequest);
      const fighter = await changeCareer(services, context.var.fighterId, (career) =>
        upgrade(career, itemId, level),
      );
      return context.json(fighter);
    })
    .post('/fights', signedIn, async (context) => {
      const request = await readBody(context, fightRequest);
      return context.json(await startFight(services, context.var.fighterId, request), 201);
    })
    .post('/fights/:id/result', signedIn, async (context) => {
      const { fighterId, client } = context.var;
      const key = { id: context.req.param('id'), fighterId };
      const ticket = { group: client.address, caller: fighterId, signal: client.signal };
      const finish = async (limitBytes: number) =>
        finishFight(services, key, await readBytes(context, limitBytes), ticket);
      // A short log takes no more memory than any request, so it waits for no slow upload.
      const isShort = Number(context.req.header('Content-Length')) <= BODY_LIMIT_BYTES;
      const result = isShort
        ? finish(BODY_LIMIT_BYTES)
        : services.uploads.run(ticket, () => finish(LOG_LIMIT.bytes));
      return context.json(await result);
    });
}
