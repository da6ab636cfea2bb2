import { randomUUID } from 'node:crypto';
import pg from 'pg';

export async function runOnPostgres(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty schema, and an address whose connections work in it and bear its name. */
export async function createSchema(databaseUrl: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runOnPostgres(databaseUrl, `create schema ${name}`);
  const url = new URL(databaseUrl);
  url.searchParams.set('options', `-c search_path=${name}`);
  url.searchParams.set('application_name', name);
  const drop = () => runOnPostgres(databaseUrl, `drop schema ${name} cascade`);
  return { name, url: url.href, drop };
}
