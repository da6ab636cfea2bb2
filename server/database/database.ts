import type { Repair } from '../../game/duel/progress/api';
import { Refused } from '../errors/refused';
import type { Queries } from './tables';

export type Work<Result> = (queries: Queries) => Promise<Result>;

/** It opens and migrates on first use, and tries again on the next if that fails. */
export interface Engine {
  /** The last time that it found its data damaged. */
  readonly repair?: Repair;
  read<Result>(work: Work<Result>): Promise<Result>;
  write<Result>(work: Work<Result>): Promise<Result>;
  close(): Promise<void>;
}

function refuse(cause: unknown): never {
  if (cause instanceof Refused) throw cause;
  throw new Refused(503, "The server's database is not working. Try again later.", { cause });
}

export class Database {
  constructor(private readonly engine: Engine) {}

  get repair(): Repair | undefined {
    return this.engine.repair;
  }

  /** Opens it now. Unlike a query, this rejects with the engine's own words. */
  open(): Promise<void> {
    return this.engine.read(async () => {});
  }

  /** For reading only. */
  query<Result>(work: Work<Result>): Promise<Result> {
    return this.engine.read(work).catch(refuse);
  }

  /** All of it is on disk when this resolves. If `work` throws, none of it is. */
  transact<Result>(work: Work<Result>): Promise<Result> {
    return this.engine.write(work).catch(refuse);
  }

  close(): Promise<void> {
    return this.engine.close();
  }
}
