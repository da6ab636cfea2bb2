import { Hono } from 'hono';
import { explain } from '../../game/core/checked-json';
import { credentialsRequest, type LocalFighters } from '../../game/duel/progress/api';
import { ARCHIVE_LIMIT_BYTES, fighterArchiveSchema } from '../../game/duel/progress/archive';
import { resetPassword } from '../accounts';
import { exportFighters, importFighters } from '../archive';
import { readBody, readJson } from '../bodies';
import { Refused } from '../errors/refused';
import type { Services } from '../services';
import type { AppEnv } from './middleware';

/** Only the desktop's own server has these. They need no token: the caller owns the file itself. */
export function localRoutes(services: Services) {
  const { database } = services;
  return new Hono<AppEnv>()
    .get('/local/fighters', async (context) => {
      const rows = await database.query((queries) =>
        queries.selectFrom('fighters').select('name').orderBy('folded_name').execute(),
      );
      return context.json({ names: rows.map(({ name }) => name) } satisfies LocalFighters);
    })
    .post('/local/password', async (context) => {
      const credentials = await readBody(context, credentialsRequest);
      const signIn = await resetPassword(services, credentials, context.var.client, (fighter) => {
        if (fighter) return fighter;
        throw new Refused(404, 'No fighter on this machine has that name.', { field: 'name' });
      });
      return context.json(signIn);
    })
    .get('/local/export', async (context) => context.json(await database.query(exportFighters)))
    .post('/local/import', async (context) => {
      const json = await readJson(context, ARCHIVE_LIMIT_BYTES);
      const { data: archive, error } = fighterArchiveSchema.safeParse(json);
      if (error) {
        const refusal = 'Those fighters are damaged, or come from a newer version of SoulShift';
        throw new Refused(400, `${refusal} (${explain(error)}).`);
      }
      return context.json(await database.transact((queries) => importFighters(queries, archive)));
    });
}
