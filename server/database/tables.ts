import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970. */
export interface Tables {
  schema_versions: { version: number };
  fighters: {
    id: string;
    name: string;
    folded_name: string;
    password_hash: string;
    /** A `Career`, as JSON. */
    career: string;
    /** Given to every fight that starts, until one has a result. */
    next_seed: number;
  };
  sessions: { token_hash: string; fighter_id: string; expires_at: number };
  login_failures: { name_hash: string; failures: number; last_at: number };
  open_fights: {
    id: string;
    fighter_id: string;
    encounter_id: string;
    rules_version: number;
    /** A `FightSetup`, as JSON. */
    setup: string;
    expires_at: number;
  };
  results: {
    fight_id: string;
    fighter_id: string;
    /** Counts each fighter's results from 1, as the clocks of two servers can disagree. */
    ordinal: number;
    /** A `FightRecord`, as JSON. */
    record: string;
  };
}

export type Queries = Kysely<Tables>;
