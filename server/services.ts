import type { Database } from './database/database';
import type { Passwords } from './passwords';

/** All that a request can reach. Everything that outlives a request is in the database. */
export interface Services {
  readonly database: Database;
  readonly passwords: Passwords;
  /** In milliseconds since 1970. */
  now(): number;
}
