import { createMiddleware } from 'hono/factory';
import type { Client, Services } from '../services';
import { findSession, type Session } from '../sessions';

export interface AppEnv {
  /** Given by whatever took the connection, if there is one. */
  Bindings: { address?: string };
  Variables: { client: Client };
}

/** It comes first, because Node's adapter misses a hang-up from before the signal is asked for. */
export const identifyClient = createMiddleware<AppEnv>((context, next) => {
  context.set('client', { address: context.env?.address ?? '', signal: context.req.raw.signal });
  return next();
});

export function requireSession(services: Services) {
  return createMiddleware<{ Variables: Session }>(async (context, next) => {
    const session = await findSession(services, context.req.header('Authorization'));
    context.set('fighterId', session.fighterId);
    context.set('tokenHash', session.tokenHash);
    await next();
  });
}
