import type { Database } from './database/database';
import type { FairQueue } from './fair-queue';
import type { Passwords } from './passwords';
import type { Verifier } from './verifier';

/** All that a request can reach. Everything that outlives a request is in the database. */
export interface Services {
  readonly database: Database;
  readonly passwords: Passwords;
  readonly verifier: Verifier;
  /** Bounds the logs that are in memory at once. */
  readonly uploads: FairQueue;
  /** The desktop's own server, which only the player at that machine can reach. */
  readonly isPersonal: boolean;
  /** In milliseconds since 1970. */
  now(): number;
}

/** Who is asking, as far as the connection shows. */
export interface Client {
  /** An IPv4 address or an IPv6 prefix. Empty when there is no network. */
  readonly address: string;
  /** Aborts when they hang up. */
  readonly signal: AbortSignal;
}
