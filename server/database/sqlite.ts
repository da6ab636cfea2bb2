import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import { Database } from './database';
import { MIGRATIONS } from './migrations';

export const SQLITE_FILE = 'fighters.sqlite';
const LOCK_WAIT_MS = 5000;
const RETRY_MS = 25;

/** Takes the write lock at once. SQLite cannot wait for it in a transaction that has read. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** SQLite does not wait for this lock, and two copies that start together both want it. */
async function switchToWal(file: { exec(statement: string): unknown }): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      file.exec('pragma journal_mode = wal');
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || waited >= LOCK_WAIT_MS)
        throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function openFile(folder: string): Promise<SqliteDatabase> {
  // Loaded here, so that a system with no build of the native module fails like any database.
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, SQLITE_FILE));
  try {
    file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
    await switchToWal(file);
    // On macOS a plain sync stops at the drive's cache. Other systems ignore `fullfsync`.
    file.exec('pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on');
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

export function sqliteDatabase(folder: string, migrations = MIGRATIONS): Database {
  const config = { database: () => openFile(folder) };
  const createDialect = (): Dialect =>
    Object.assign(new SqliteDialect(config), { createDriver: () => new ImmediateDriver(config) });
  return new Database({ createDialect }, migrations);
}
