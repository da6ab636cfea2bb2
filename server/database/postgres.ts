import { PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Database, type Engine } from './database';
import { MIGRATIONS } from './migrations';

const WAIT_LIMIT_MS = 10_000;

function createPool(connectionString: string): pg.Pool {
  // Every bigint here is a time or a seed, which a number holds exactly.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: WAIT_LIMIT_MS,
    lock_timeout: WAIT_LIMIT_MS,
    // A copy that freezes must not hold a fighter's lock for good.
    idle_in_transaction_session_timeout: WAIT_LIMIT_MS,
    keepAlive: true,
    // Left to the system, the first probe of a silent connection comes after two hours.
    keepAliveInitialDelayMillis: WAIT_LIMIT_MS,
  });
  // Unheard, a lost connection would end the process. The pool replaces it, and its query fails.
  const ignore = () => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

export function postgresDatabase(url: string, migrations = MIGRATIONS): Database {
  const engine: Engine = {
    createDialect: () => new PostgresDialect({ pool: createPool(url) }),
    lockSchema: (queries) =>
      sql`select pg_advisory_xact_lock(hashtext('soulshift schema'))`.execute(queries),
  };
  return new Database(engine, migrations);
}
