import { Hono } from 'hono';
import {
  credentialsRequest,
  notedCodeRequest,
  recoverRequest,
  recoveryCodeRequest,
} from '../../game/duel/progress/api';
import { logIn, signUp } from '../accounts';
import { readBody } from '../bodies';
import { issueRecoveryCode, noteRecoveryCode, recover } from '../recovery';
import type { Services } from '../services';
import { closeSession } from '../sessions';
import { type AppEnv, requireSession } from './middleware';

export function accountRoutes(services: Services) {
  return new Hono<AppEnv>()
    .post('/sign-up', async (context) => {
      const credentials = await readBody(context, credentialsRequest);
      return context.json(await signUp(services, credentials, context.var.client), 201);
    })
    .post('/login', async (context) => {
      const credentials = await readBody(context, credentialsRequest);
      return context.json(await logIn(services, credentials, context.var.client));
    })
    .post('/logout', requireSession(services), async (context) => {
      await closeSession(services, context.var);
      return context.json({});
    });
}

/** Only a hosted server has these. */
export function recoveryRoutes(services: Services) {
  return new Hono<AppEnv>()
    .post('/recovery-code', requireSession(services), async (context) => {
      const { fighterId, client } = context.var;
      const request = await readBody(context, recoveryCodeRequest);
      return context.json(await issueRecoveryCode(services, fighterId, request, client));
    })
    .post('/recovery-code/noted', requireSession(services), async (context) => {
      const { recoveryCode } = await readBody(context, notedCodeRequest);
      await noteRecoveryCode(services, context.var.fighterId, recoveryCode);
      return context.json({});
    })
    .post('/recover', async (context) => {
      const request = await readBody(context, recoverRequest);
      return context.json(await recover(services, request, context.var.client));
    });
}
