import { TaskQueue } from '../../game/core/task-queue';
import type { Repair } from '../../game/duel/progress/api';
import type { Log } from '../errors/failures';
import { Database, type Engine, type Work } from './database';
import { isUpToDate, MIGRATIONS, type Migration, migrate } from './migrations';
import { SqliteConnection } from './sqlite-connection';
import { SqliteFolder, sqliteCodeOf } from './sqlite-folder';

/** After a backup comes a rest this many times as long, so backups take 2% of a server's time. */
const REST_PER_BACKUP = 50;

export interface SqliteOptions {
  readonly log?: Log;
  readonly migrations?: readonly Migration[];
  /** No write is answered before it is in a backup. It suits a file with few fighters. */
  readonly backsUpEveryWrite?: boolean;
}

interface Opened {
  readonly folder: SqliteFolder;
  readonly connection: SqliteConnection;
}

class SqliteEngine implements Engine {
  repair?: Repair;
  /** One task at a time, so that the connection is never replaced under one. */
  private readonly tasks = new TaskQueue();
  private opened: Opened | null = null;
  private hasOpened = false;
  private dueBackup: NodeJS.Timeout | null = null;
  private restsUntil = 0;

  constructor(
    private readonly path: string,
    private readonly options: Required<SqliteOptions>,
  ) {}

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.use(({ connection }) => work(connection.queries));
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    return this.use(async ({ connection }) => {
      const result = await connection.queries.transaction().execute(work);
      if (!connection.isInPlace()) throw new Error('The database was moved during a write.');
      this.askForBackup();
      return result;
    });
  }

  close(): Promise<void> {
    return this.tasks.add(async () => {
      if (this.dueBackup) this.backUp();
      this.disconnect();
      this.hasOpened = false;
    });
  }

  private use<Result>(task: (opened: Opened) => Promise<Result>): Promise<Result> {
    return this.tasks.add(async () => {
      if (!this.opened?.connection.isInPlace()) this.disconnect();
      try {
        return await task(this.opened ?? (await this.open()));
      } catch (error) {
        this.disconnectAfter(error);
        throw error;
      }
    });
  }

  private async open(): Promise<Opened> {
    // Loaded here, so that a system with no build of the native module fails like any database.
    const { default: Sqlite } = await import('libsql');
    const folder = new SqliteFolder(Sqlite, this.path);
    const connection = folder.withLock(() => {
      this.repairIfDamaged(folder);
      return new SqliteConnection(Sqlite, folder.file);
    });
    try {
      const { migrations } = this.options;
      if (!(await isUpToDate(connection.queries, migrations)))
        await connection.queries.transaction().execute((queries) => migrate(queries, migrations));
    } catch (error) {
      connection.close();
      throw error;
    }
    const opened = { folder, connection };
    this.opened = opened;
    this.hasOpened = true;
    this.askForBackup();
    return opened;
  }

  private repairIfDamaged(folder: SqliteFolder): void {
    const setAsideIn = folder.repairIfDamaged(this.hasOpened);
    this.repair = folder.lastRepair();
    if (!setAsideIn) return;
    const remedy = this.repair?.from === 'backup' ? 'a backup is restored' : 'it starts empty';
    this.options.log(
      `The database was damaged or missing, so ${remedy}. What was left is in ${setAsideIn}.`,
    );
  }

  /**
   * libsql leaves a statement that met a lock active, which fails every later commit. Opening anew
   * cures that, and looks for damage.
   */
  private disconnectAfter(error: unknown): void {
    const code = sqliteCodeOf(error);
    if (code && code !== 'SQLITE_CONSTRAINT') this.disconnect();
  }

  private disconnect(): void {
    this.opened?.connection.close();
    this.opened = null;
  }

  private askForBackup(): void {
    const restMs = this.restsUntil - performance.now();
    if (this.options.backsUpEveryWrite || restMs <= 0) this.backUp();
    else
      this.dueBackup ??= setTimeout(
        () => this.tasks.add(async () => this.backUp()),
        restMs,
      ).unref();
  }

  /** The write that asked for it is safe already, so a failure here is only logged. */
  private backUp(): void {
    clearTimeout(this.dueBackup ?? undefined);
    this.dueBackup = null;
    if (!this.opened) return;
    const { folder, connection } = this.opened;
    const startedAt = performance.now();
    try {
      folder.withLock(() => {
        if (!connection.isInPlace()) return;
        connection.emptyLog();
        folder.addBackup((path) => connection.copyTo(path));
      });
    } catch (cause) {
      this.options.log(new Error('The database could not be backed up.', { cause }));
    }
    const now = performance.now();
    this.restsUntil = now + (now - startedAt) * REST_PER_BACKUP;
  }
}

export function sqliteDatabase(
  folder: string,
  { log = console.error, migrations = MIGRATIONS, backsUpEveryWrite = false }: SqliteOptions = {},
): Database {
  return new Database(new SqliteEngine(folder, { log, migrations, backsUpEveryWrite }));
}
