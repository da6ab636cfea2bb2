import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { postgresDatabase } from '../../../server/database/postgres';
import { sqliteDatabase } from '../../../server/database/sqlite';

const { TEST_DATABASE_URL } = process.env;

export const ENGINES = TEST_DATABASE_URL ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

export async function onPostgres(statement) {
  const client = new pg.Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function freshSchema(name) {
  await onPostgres(`create schema ${name}`);
  onTestFinished(() => onPostgres(`drop schema ${name} cascade`));
  const url = new URL(TEST_DATABASE_URL);
  url.searchParams.set('options', `-c search_path=${name}`);
  url.searchParams.set('application_name', name);
  return url.href;
}

function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'soulshift-'));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true });
    } catch (error) {
      // libsql holds its file until its statements are collected, and Windows minds.
      if (process.platform !== 'win32') throw error;
    }
  });
  return folder;
}

/** An empty place for one test's data, which any number of servers can open. */
export async function freshStorage(engine) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const folder = freshFolder();
  const url = engine === 'PostgreSQL' ? await freshSchema(name) : '';
  function open(migrations, options) {
    const database = url
      ? postgresDatabase(url, migrations)
      : sqliteDatabase(folder, { migrations, ...options });
    onTestFinished(() => database.close());
    return database;
  }
  return { name, folder, url, open };
}
