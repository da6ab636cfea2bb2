import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { postgresDatabase } from '../../../server/database/postgres';
import { sqliteDatabase } from '../../../server/database/sqlite';
import { createSchema, runOnPostgres } from '../../../tools/support/postgres';

const { TEST_DATABASE_URL } = process.env;

export const ENGINES = TEST_DATABASE_URL ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

export const onPostgres = (statement) => runOnPostgres(TEST_DATABASE_URL, statement);

async function freshSchema() {
  const schema = await createSchema(TEST_DATABASE_URL);
  onTestFinished(schema.drop);
  return schema;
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
  const folder = freshFolder();
  const { name, url = '' } = engine === 'PostgreSQL' ? await freshSchema() : {};
  function open(migrations, options) {
    const database = url
      ? postgresDatabase(url, migrations)
      : sqliteDatabase(folder, { migrations, ...options });
    onTestFinished(() => database.close());
    return database;
  }
  return { name, folder, url, open };
}
