import { sql } from 'kysely';
import { Refused } from '../errors/refused';
import type { Queries } from './tables';

/** Statements that SQLite and PostgreSQL both accept. */
export type Migration = readonly string[];

/** Append to this. Never edit an entry that has been released. */
export const MIGRATIONS: readonly Migration[] = [
  [
    `create table fighters (
      id text primary key,
      name text not null,
      folded_name text not null unique,
      password_hash text not null,
      career text not null,
      next_seed bigint not null
    )`,
    `create table sessions (
      token_hash text primary key,
      fighter_id text not null references fighters on delete cascade,
      expires_at bigint not null
    )`,
    'create index sessions_by_expiry on sessions (expires_at)',
    `create table login_failures (
      name_hash text primary key,
      failures integer not null,
      last_at bigint not null
    )`,
    'create index login_failures_by_age on login_failures (last_at)',
    `create table open_fights (
      id text primary key,
      fighter_id text not null references fighters on delete cascade,
      encounter_id text not null,
      rules_version integer not null,
      setup text not null,
      expires_at bigint not null,
      unique (fighter_id, encounter_id)
    )`,
    `create table results (
      fight_id text primary key,
      fighter_id text not null references fighters on delete cascade,
      ordinal integer not null,
      record text not null,
      unique (fighter_id, ordinal)
    )`,
  ],
  [
    'alter table fighters add column recovery_hash text',
    'alter table fighters add column origin_id text',
    'alter table fighters add column recovery_noted integer not null default 0',
    'create index sessions_by_fighter on sessions (fighter_id)',
    `create table devices (
      fighter_id text not null references fighters on delete cascade,
      key_hash text not null,
      last_at bigint not null,
      primary key (fighter_id, key_hash)
    )`,
    'drop table login_failures',
    `create table login_failures (
      name_hash text not null,
      source text not null,
      failures integer not null,
      last_at bigint not null,
      primary key (name_hash, source)
    )`,
    'create index login_failures_by_age on login_failures (last_at)',
    // SQLite can change a table's keys only by making it anew.
    `create table open_fights_2 (
      id text not null,
      fighter_id text not null references fighters on delete cascade,
      ordinal integer not null,
      encounter_id text not null,
      rules_version integer not null,
      setup text not null,
      primary key (fighter_id, id)
    )`,
    `insert into open_fights_2
      select id, fighter_id, row_number() over (partition by fighter_id order by expires_at),
        encounter_id, rules_version, setup
      from open_fights`,
    'drop table open_fights',
    'alter table open_fights_2 rename to open_fights',
    `create table results_2 (
      fight_id text not null,
      fighter_id text not null references fighters on delete cascade,
      ordinal integer not null,
      record text not null,
      seed bigint,
      primary key (fighter_id, fight_id),
      unique (fighter_id, ordinal)
    )`,
    `insert into results_2 (fight_id, fighter_id, ordinal, record)
      select fight_id, fighter_id, ordinal, record from results`,
    'drop table results',
    'alter table results_2 rename to results',
  ],
];

/** It only reads, so it needs no lock. */
export function isUpToDate(queries: Queries, migrations: readonly Migration[]): Promise<boolean> {
  const versions = queries.selectFrom('schema_versions').select('version').execute();
  return versions.then(
    ({ length }) => length === migrations.length,
    () => false,
  );
}

/** Runs what the database has not had. Call it in a transaction that other copies must wait for. */
export async function migrate(queries: Queries, migrations: readonly Migration[]): Promise<void> {
  await sql`create table if not exists schema_versions (version integer primary key)`.execute(
    queries,
  );
  const done = await queries.selectFrom('schema_versions').select('version').execute();
  if (done.length > migrations.length)
    throw new Refused(503, 'The database was written by a newer version of SoulShift.');
  for (let version = done.length + 1; version <= migrations.length; version++) {
    for (const statement of migrations[version - 1]) await sql.raw(statement).execute(queries);
    await queries.insertInto('schema_versions').values({ version }).execute();
  }
}
