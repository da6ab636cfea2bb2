import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Database, type Engine, type Work } from './database';
import { MIGRATIONS, type Migration, migrate } from './migrations';
import type { Queries, Tables } from './tables';

/** Together they stay under 10 s, so a database that has frozen gives a 503 within that. */
const CONNECT_LIMIT_MS = 4000;
const LEASE_LIMIT_MS = 5000;

/**
 * A copy that freezes must not hold a fighter's lock for good. These are set in each transaction,
 * as PgBouncer refuses them at start-up, and lends a session to others between transactions.
 */
const LIMIT_TRANSACTION = sql`select
  set_config('lock_timeout', ${LEASE_LIMIT_MS}, true),
  set_config('idle_in_transaction_session_timeout', ${LEASE_LIMIT_MS}, true)`;

function createPool(connectionString: string): pg.Pool {
  // Every bigint here is a time or a seed, which a number holds exactly.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
    keepAlive: true,
    // Left to the system, the first probe of a silent connection comes after two hours.
    keepAliveInitialDelayMillis: LEASE_LIMIT_MS,
  });
  // Unheard, a lost connection would end the process. The pool replaces it, and its query fails.
  const ignore = () => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/**
 * Ends any connection that is kept too long, which fails its query. pg's `query_timeout` would lend
 * it out again with that query still to run, even a `begin` that nobody then commits.
 */
function limitLeases(pool: pg.Pool): pg.Pool {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  return pool
    .on('acquire', (client) => {
      timers.set(
        client,
        setTimeout(() => client.end(), LEASE_LIMIT_MS),
      );
    })
    .on('release', (_, client) => clearTimeout(timers.get(client)));
}

const queriesOn = (pool: pg.Pool) => new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

class PostgresEngine implements Engine {
  private opening: Promise<Queries> | null = null;

  constructor(
    private readonly url: string,
    private readonly migrations: readonly Migration[],
  ) {}

  async read<Result>(work: Work<Result>): Promise<Result> {
    this.opening ??= this.open().catch((error) => {
      this.opening = null;
      throw error;
    });
    return work(await this.opening);
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    return this.read((queries) =>
      queries.transaction().execute(async (transaction) => {
        await LIMIT_TRANSACTION.execute(transaction);
        return work(transaction);
      }),
    );
  }

  async close(): Promise<void> {
    const queries = await this.opening?.catch(() => null);
    this.opening = null;
    await queries?.destroy();
  }

  /** A migration takes as long as its tables need, so it has a connection with no limit. */
  private async open(): Promise<Queries> {
    const migrator = queriesOn(createPool(this.url));
    try {
      await migrator.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(hashtext('soulshift schema'))`.execute(transaction);
        await migrate(transaction, this.migrations);
      });
    } finally {
      await migrator.destroy();
    }
    return queriesOn(limitLeases(createPool(this.url)));
  }
}

export function postgresDatabase(url: string, migrations = MIGRATIONS): Database {
  return new Database(new PostgresEngine(url, migrations));
}
