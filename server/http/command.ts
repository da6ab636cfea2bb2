import { messageOf } from '../../game/core/message-of';
import type { Database } from '../database/database';
import { postgresDatabase } from '../database/postgres';
import { sqliteDatabase } from '../database/sqlite';
import { type Flags, readFlags, USAGE } from './flags';
import { listen } from './listen';

const EXIT_CODES = { failure: 1, usage: 2 };

function stop(message: string, code: number): never {
  console.error(message);
  process.exit(code);
}

function failing(what: string): (error: unknown) => never {
  return (error) => {
    // A name with several addresses fails once for each, under an error with no message.
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    return stop(`${what}: ${messageOf(cause)}`, EXIT_CODES.failure);
  };
}

function flagsOfProcess(): Flags {
  try {
    return readFlags(process.argv.slice(2), process.env);
  } catch (error) {
    return stop(`${messageOf(error)}\n\n${USAGE}`, EXIT_CODES.usage);
  }
}

/** The address of PostgreSQL is never printed, as it may hold a password. */
function databaseOf({ databaseUrl, dataFolder }: Flags): { database: Database; name: string } {
  return databaseUrl
    ? { database: postgresDatabase(databaseUrl), name: 'PostgreSQL' }
    : { database: sqliteDatabase(dataFolder), name: `SQLite in ${dataFolder}` };
}

/** Serves until it is told to stop. `prepare` runs once the flags and the database prove good. */
export async function runServeCommand(prepare?: () => Promise<void>): Promise<void> {
  const flags = flagsOfProcess();
  if (flags.wantsHelp) return console.log(USAGE);
  const { host, port, trustsProxy } = flags;
  const { database, name } = databaseOf(flags);
  await database.open().catch(failing(`Cannot use ${name}`));
  await prepare?.();
  const server = await listen({
    host,
    port,
    trustsProxy,
    database,
    webFolder: 'dist',
    log: console.error,
  }).catch(failing(`Cannot listen on ${host}, port ${port}`));
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(`SoulShift is at ${server.url} (${name})`);
  await stopped;
  await server.close();
}
