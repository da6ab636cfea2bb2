import { statSync } from 'node:fs';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import type Libsql from 'libsql';
import { LOCK_WAIT_MS } from './sqlite-folder';
import type { Queries, Tables } from './tables';

/** Takes the write lock at once. SQLite cannot wait for it in a transaction that has read. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** One opening of the file. Make it under the folder's lock. */
export class SqliteConnection {
  readonly queries: Queries;
  private readonly file: Libsql.Database;
  private lastSeen: { ino: bigint; size: bigint };

  constructor(
    Sqlite: typeof Libsql,
    private readonly path: string,
  ) {
    this.file = new Sqlite(path);
    try {
      this.file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma journal_mode = wal`);
      // On macOS a plain sync stops at the drive's cache. Other systems ignore `fullfsync`.
      this.file.exec('pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on');
      this.lastSeen = statSync(path, { bigint: true });
    } catch (error) {
      this.file.close();
      throw error;
    }
    const config = { database: this.file };
    const dialect = Object.assign(new SqliteDialect(config), {
      createDriver: () => new ImmediateDriver(config),
    });
    this.queries = new Kysely<Tables>({ dialect });
  }

  /** SQLite would go on writing to a file that has been deleted, set aside or cut short. */
  isInPlace(): boolean {
    const seen = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    if (!seen || seen.ino !== this.lastSeen.ino || seen.size < this.lastSeen.size) return false;
    this.lastSeen = seen;
    return true;
  }

  copyTo(path: string): void {
    this.file.prepare('vacuum into ?').run([path]);
  }

  /** Losing the write-ahead log then loses nothing. If another is using it, this does not wait. */
  emptyLog(): void {
    this.file.exec('pragma busy_timeout = 0');
    try {
      this.file.exec('pragma wal_checkpoint(truncate)');
    } finally {
      this.file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
    }
  }

  close(): void {
    this.file.close();
  }
}
