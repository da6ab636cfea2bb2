import type { Generated, Kysely } from 'kysely';

/** Times are milliseconds since 1970. */
export interface Tables {
  schema_versions: { version: number };
  fighters: {
    id: string;
    name: string;
    folded_name: string;
    /** Null is not allowed, so it is empty for an imported fighter who has no password yet. */
    password_hash: string;
    recovery_hash: string | null;
    /** 1 once the player has said that they have the code. */
    recovery_noted: Generated<number>;
    /** An imported fighter's id in the archive, which all copies of them share. */
    origin_id: string | null;
    /** A `Career`, as JSON. */
    career: string;
    /** Given to every fight that starts, until one has a result. */
    next_seed: number;
  };
  sessions: { token_hash: string; fighter_id: string; expires_at: number };
  devices: { fighter_id: string; key_hash: string; last_at: number };
  login_failures: { name_hash: string; source: string; failures: number; last_at: number };
  open_fights: {
    id: string;
    fighter_id: string;
    /** Higher for a fight that began later. */
    ordinal: number;
    encounter_id: string;
    rules_version: number;
    /** A `FightSetup`, as JSON. */
    setup: string;
  };
  results: {
    fight_id: string;
    fighter_id: string;
    /** Counts each fighter's results from 1, as the clocks of two servers can disagree. */
    ordinal: number;
    /** A `FightRecord`, as JSON. */
    record: string;
    /** Null for a result from before seeds were recorded. */
    seed: number | null;
  };
}

export type Queries = Kysely<Tables>;
