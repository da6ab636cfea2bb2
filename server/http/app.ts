import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { createMiddleware } from 'hono/factory';
import { RULES_VERSION } from '../../game/duel/fight';
import type { Health } from '../../game/duel/progress/api';
import type { Database } from '../database/database';
import { answerFailures, type Log } from '../errors/failures';
import { Refused } from '../errors/refused';
import { FairQueue } from '../fair-queue';
import { Passwords } from '../passwords';
import type { Services } from '../services';
import { Verifier } from '../verifier';
import { accountRoutes, recoveryRoutes } from './account-routes';
import { fighterRoutes, UPLOAD_LIMITS } from './fighter-routes';
import { localRoutes } from './local-routes';
import { type AppEnv, identifyClient } from './middleware';

const PREFLIGHT_SECONDS = 7200;

export interface AppOptions extends Partial<Omit<Services, 'uploads'>> {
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

async function checkHealth({ database, isPersonal }: Services): Promise<Health> {
  await database.query((queries) => queries.selectFrom('fighters').select('id').limit(1).execute());
  const repair = isPersonal ? database.repair : undefined;
  return { server: 'soulshift', rulesVersion: RULES_VERSION, repair };
}

/** Duel's whole API. It knows nothing of ports or processes. */
export function createApp({
  database,
  log,
  passwords = new Passwords(),
  verifier = new Verifier(),
  isPersonal = false,
  now = Date.now,
}: AppOptions): Hono<AppEnv> {
  const uploads = new FairQueue(UPLOAD_LIMITS);
  const services = { database, passwords, verifier, uploads, isPersonal, now };
  return new Hono<AppEnv>()
    .use('/api/*', identifyClient, allowAnyOrigin, neverCache)
    .get('/api/health', async (context) => context.json(await checkHealth(services)))
    .route('/api', accountRoutes(services))
    .route('/api', fighterRoutes(services))
    .route('/api', isPersonal ? localRoutes(services) : recoveryRoutes(services))
    .all('/api/*', () => {
      throw new Refused(404, 'There is no such route.');
    })
    .onError(answerFailures(log));
}
