import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export const DEFAULT_DATA_FOLDER = 'data';
export const LOOPBACK = '127.0.0.1';
const HIGHEST_PORT = 65_535;

const FLAGS = {
  port: { type: 'string', default: '8080' },
  host: { type: 'string', default: LOOPBACK },
  data: { type: 'string', default: DEFAULT_DATA_FOLDER },
  'trust-proxy': { type: 'boolean', default: false },
  help: { type: 'boolean', default: false },
} as const;

export const USAGE = `Usage: npm run serve -- [--port N] [--host ADDRESS] [--data DIR] [--trust-proxy]

  --port N        ${FLAGS.port.default} unless given. 0 picks a free one
  --host ADDRESS  ${FLAGS.host.default} unless given. 0.0.0.0 lets other machines in
  --data DIR      Where the SQLite file goes: ./${FLAGS.data.default} unless given
  --trust-proxy   Takes each player's address from X-Forwarded-For. Only behind a proxy

With DATABASE_URL set to a postgres:// address, that is used, and --data is not.`;

export interface Flags {
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  readonly databaseUrl: string | undefined;
  readonly trustsProxy: boolean;
  readonly wantsHelp: boolean;
}

export function readPort(port: string): number {
  if (/^\d+$/.test(port) && Number(port) <= HIGHEST_PORT) return Number(port);
  throw new Error(`--port takes a whole number from 0 to ${HIGHEST_PORT}, not "${port}".`);
}

/** Throws, naming the flag that is wrong. */
export function readFlags(args: string[], { DATABASE_URL }: NodeJS.ProcessEnv): Flags {
  const { values } = parseArgs({ args, options: FLAGS });
  const { port, host, data, help } = values;
  // Node would take an empty host to mean every address.
  if (host.trim() === '') throw new Error('--host takes an address.');
  if (data.trim() === '') throw new Error('--data takes a folder.');
  if (DATABASE_URL && !/^postgres(ql)?:\/\//.test(DATABASE_URL))
    throw new Error('DATABASE_URL must start with postgres:// or postgresql://.');
  return {
    port: readPort(port),
    host,
    dataFolder: resolve(data),
    databaseUrl: DATABASE_URL || undefined,
    trustsProxy: values['trust-proxy'],
    wantsHelp: help,
  };
}
