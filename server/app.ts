import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { createMiddleware } from 'hono/factory';
import { equipRequest, fightRequest, resultRequest, upgradeRequest } from '../game/duel/api';
import { equip, upgrade } from '../game/duel/career';
import { RULES_VERSION } from '../game/duel/fight';
import { credentialsRequest, logIn, signUp } from './accounts';
import type { Database } from './database/database';
import { changeCareer, viewFighter } from './fighters';
import { finishFight } from './finish-fight';
import { answerFailures, type Log, limitBody, readBody } from './http';
import { Passwords } from './passwords';
import { Refused } from './refused';
import type { Services } from './services';
import { closeSession, findSession, type Session } from './sessions';
import { startFight } from './start-fight';

const PREFLIGHT_SECONDS = 7200;

export interface AppOptions extends Partial<Services> {
  readonly database: Database;
  readonly log: Log;
}

/** Any page may call, because there are no cookies: a request proves itself with its token. */
const allowAnyOrigin = cors({
  allowMethods: ['GET', 'POST'],
  allowHeaders: ['Authorization', 'Content-Type'],
  maxAge: PREFLIGHT_SECONDS,
});

const neverCache = createMiddleware(async (context, next) => {
  await next();
  context.header('Cache-Control', 'no-store');
});

function openRoutes(services: Services) {
  return new Hono()
    .get('/health', async (context) => {
      await services.database.query((queries) =>
        queries.selectFrom('fighters').select('id').limit(1).execute(),
      );
      return context.json({ server: 'soulshift', rulesVersion: RULES_VERSION });
    })
    .post('/sign-up', async (context) => {
      const token = await signUp(services, await readBody(context, credentialsRequest));
      return context.json({ token }, 201);
    })
    .post('/login', async (context) => {
      const token = await logIn(services, await readBody(context, credentialsRequest));
      return context.json({ token });
    });
}

function signedInRoutes(services: Services) {
  const signedIn = createMiddleware<{ Variables: Session }>(async (context, next) => {
    const session = await findSession(services, context.req.header('Authorization'));
    context.set('fighterId', session.fighterId);
    context.set('tokenHash', session.tokenHash);
    await next();
  });
  return new Hono()
    .post('/logout', signedIn, async (context) => {
      await closeSession(services, context.var);
      return context.json({});
    })
    .get('/fighter', signedIn, async ({ json, var: { fighterId } }) =>
      json(await services.database.query((queries) => viewFighter(queries, fighterId))),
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
      const key = { id: context.req.param('id'), fighterId: context.var.fighterId };
      return context.json(await finishFight(services, key, await readBody(context, resultRequest)));
    });
}

/** Duel's whole API. It holds no state, and knows nothing of ports or processes. */
export function createApp({
  database,
  log,
  passwords = new Passwords(),
  now = Date.now,
}: AppOptions): Hono {
  const services = { database, passwords, now };
  return new Hono()
    .use('/api/*', allowAnyOrigin, neverCache, limitBody)
    .route('/api', openRoutes(services))
    .route('/api', signedInRoutes(services))
    .all('/api/*', () => {
      throw new Refused(404, 'There is no such route.');
    })
    .onError(answerFailures(log));
}
