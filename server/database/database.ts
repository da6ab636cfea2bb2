import { type Dialect, Kysely } from 'kysely';
import { Refused } from '../refused';
import { type Migration, migrate } from './migrations';
import type { Queries, Tables } from './tables';

type Work<Result> = (queries: Queries) => Promise<Result>;

export interface Engine {
  createDialect(): Dialect;
  /** Keeps other copies from migrating until this transaction ends. */
  lockSchema?(queries: Queries): Promise<unknown>;
}

/** Opens and migrates on first use, and tries again on the next if that fails. */
export class Database {
  private opening: Promise<Queries> | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly migrations: readonly Migration[],
  ) {}

  async open(): Promise<Queries> {
    this.opening ??= this.connect().catch((error) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  /** For reading, or for a single statement. */
  async query<Result>(work: Work<Result>): Promise<Result> {
    try {
      return await work(await this.open());
    } catch (cause) {
      if (cause instanceof Refused) throw cause;
      throw new Refused(503, "The server's database is not working. Try again later.", { cause });
    }
  }

  /** All of it is on disk when this resolves. If `work` throws, none of it is. */
  transact<Result>(work: Work<Result>): Promise<Result> {
    return this.query((queries) => queries.transaction().execute(work));
  }

  async close(): Promise<void> {
    const queries = await this.opening?.catch(() => null);
    this.opening = null;
    await queries?.destroy();
  }

  private async connect(): Promise<Queries> {
    const queries = new Kysely<Tables>({ dialect: this.engine.createDialect() });
    try {
      await queries.transaction().execute(async (transaction) => {
        await this.engine.lockSchema?.(transaction);
        await migrate(transaction, this.migrations);
      });
      return queries;
    } catch (error) {
      await queries.destroy();
      throw error;
    }
  }
}
