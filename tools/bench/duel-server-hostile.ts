// The hostile client, in a process of its own so that its work is not timed as the players' wait.

import { randomUUID } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOG_LIMIT } from '../../server/verifier';

/** The way to an open fight's result, and the token of the account that it belongs to. */
export interface Target {
  readonly path: string;
  readonly token: string;
}

/** Begins the attack. `'stop'` ends it, and is answered with a `Tally`. */
export interface Orders {
  readonly url: string;
  readonly address: string;
  /** Two accounts, or its unfinished bodies would hold up its own logs. */
  readonly logs: Target;
  readonly unfinished: Target;
}

export type Tally = Record<'logs' | 'signUps' | 'bodies', number>;

const MEGABYTE = 1_000_000;
const SMALL_BYTES = 15_000;
/** Just short of two whole rounds, in which a fighter who takes no damage cannot fall. */
const UNDECIDED_TICKS = 12_000;
const LANES = { logs: 2, signUps: 210, bodies: 100 };
const PAUSE_MS = { logs: 0, signUps: 1500, bodies: 3000 };
/** A sign-up is left before any hash could end. */
const PATIENCE_MS = 100;

const filled = (item: string, count: number) =>
  Buffer.from(`{"inputs":[${Array(count).fill(item)}],`);
/** One is too long to be parsed, and the others are just short enough. */
const JUNK_LOGS = [
  filled('0', MEGABYTE / 2 - 100),
  filled('0', LOG_LIMIT.commas - 100),
  filled('{}', LOG_LIMIT.objects - 100),
];
const PADDING = Buffer.alloc(MEGABYTE - 1, ' ');

interface Post extends Partial<Target> {
  readonly body: Buffer | string;
  /** It claims a byte more than it sends. */
  readonly isUnfinished?: boolean;
  readonly patienceMs?: number;
}

/** Ends with the first byte of an answer, or when either side hangs up. */
async function post(
  { url, address }: Orders,
  { path = 'sign-up', token = '', body, isUnfinished = false, patienceMs = 0 }: Post,
  signal: AbortSignal,
): Promise<void> {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port) });
  const head = [
    `POST /api/${path} HTTP/1.1`,
    `Host: ${hostname}`,
    `X-Forwarded-For: ${address}`,
    `Authorization: Bearer ${token}`,
    `Content-Length: ${body.length + Number(isUnfinished)}`,
  ];
  socket.write(`${head.join('\r\n')}\r\n\r\n`);
  socket.write(body);
  const hangUp = () => socket.destroy();
  socket.setTimeout(patienceMs).on('timeout', hangUp).on('data', hangUp).on('error', hangUp);
  await once(socket, 'close', { signal }).catch(hangUp);
}

async function attack(orders: Orders, signal: AbortSignal): Promise<Tally> {
  const tally = { logs: 0, signUps: 0, bodies: 0 };
  const pause = (ms: number) => sleep(ms, null, { signal }).catch(() => {});
  const keepSending = (kind: keyof Tally, next: () => Post) =>
    Array.from({ length: LANES[kind] }, async (_, lane) => {
      await pause((PAUSE_MS[kind] * lane) / LANES[kind]);
      while (!signal.aborted) {
        tally[kind]++;
        await Promise.all([post(orders, next(), signal), pause(PAUSE_MS[kind])]);
      }
    });
  // No two logs are alike, so the server cannot answer one from memory.
  const undecided = () =>
    JSON.stringify({ inputs: [[UNDECIDED_TICKS, 0, 0, 0, 0]], _: randomUUID() });
  const junk = (log: Buffer) => Buffer.concat([log, Buffer.from(`"_":"${randomUUID()}"}`)]);
  const signUp = () => JSON.stringify({ name: randomUUID().slice(0, 8), password: 'never mind' });
  await Promise.all([
    ...keepSending('logs', () => ({ ...orders.logs, body: undecided() })),
    ...JUNK_LOGS.flatMap((log) => keepSending('logs', () => ({ ...orders.logs, body: junk(log) }))),
    ...keepSending('signUps', () => ({ body: signUp(), patienceMs: PATIENCE_MS })),
    ...[
      { body: PADDING },
      { body: PADDING.subarray(0, SMALL_BYTES) },
      { body: PADDING, ...orders.unfinished },
    ].flatMap((each) => keepSending('bodies', () => ({ ...each, isUnfinished: true }))),
  ]);
  return tally;
}

let ending = new AbortController();
process.on('message', async (orders: Orders | 'stop') => {
  if (orders === 'stop') return ending.abort();
  ending = new AbortController();
  setMaxListeners(0, ending.signal);
  process.send?.(await attack(orders, ending.signal));
});
process.send?.('ready');
