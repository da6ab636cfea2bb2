// The same play twice over, in alternating rounds: in peace, and while one client attacks.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../game/core/random';
import type { StartedFight } from '../../game/duel/progress/api';
import type { Measurement } from '../support/report';
import { percentile } from '../support/report';
import { Crowd, FIRST_FIGHT, type Player, type Wait } from './duel-server-crowd';
import type { Orders, Tally, Target } from './duel-server-hostile';

/** Over each side's rounds, every player wins a fight: about twice the pace of real play. */
const PAIRS = 4;
const ROUND_MS = 6500;
const PLAYERS_PER_LOGIN = 4;
/** For the attack to reach full strength, and for the server to finish with it. */
const SETTLE_MS = 1000;
const HOSTILE_ADDRESS = '203.0.113.1';

function percentile99(waits: readonly Wait[], kind?: string): number {
  const chosen = waits.filter((wait) => !kind || wait.kind === kind);
  return percentile(
    chosen.map(({ ms }) => ms),
    0.99,
  );
}

async function hostileTarget(url: string, name: string): Promise<Target> {
  const crowd = new Crowd(url);
  const account = { name, address: HOSTILE_ADDRESS, token: '' };
  await crowd.signIn(account, 'sign-up');
  const unhurt = { ...FIRST_FIGHT, assists: { damageTaken: 0, wideTiming: false } };
  const { id } = await crowd.call<StartedFight>(account, 'fights', unhurt);
  return { path: `fights/${id}/result`, token: account.token };
}

/** They arrive at random, and whether or not the others have been answered. */
function playRound(crowd: Crowd, players: Player[], seed: number): Promise<number> {
  const random = new Random(seed);
  return crowd.all(players, async (player, index) => {
    await sleep(random.between(0, ROUND_MS));
    if (index % PLAYERS_PER_LOGIN === 0) await crowd.signIn(player, 'login');
    await crowd.call(player, 'fighter');
    await crowd.win(player);
  });
}

/** `pinSeeds` gives every player a fight whose win is known. */
export async function measureSiege(
  url: string,
  players: Player[],
  pinSeeds: () => Promise<unknown>,
): Promise<Measurement[]> {
  const orders: Orders = {
    url,
    address: HOSTILE_ADDRESS,
    logs: await hostileTarget(url, 'Hostile 1'),
    unfinished: await hostileTarget(url, 'Hostile 2'),
  };
  const hostile = fork(new URL('duel-server-hostile.ts', import.meta.url));
  const [peace, siege] = [new Crowd(url), new Crowd(url)];
  const sent: Tally[] = [];
  try {
    await once(hostile, 'message');
    for (let pair = 0; pair < PAIRS; pair++) {
      const playing = players.filter((_, index) => index % PAIRS === pair);
      await pinSeeds();
      await playRound(peace, playing, pair);
      await pinSeeds();
      hostile.send(orders);
      await sleep(SETTLE_MS);
      await playRound(siege, playing, pair);
      hostile.send('stop');
      sent.push((await once(hostile, 'message'))[0]);
      await sleep(SETTLE_MS);
    }
  } finally {
    hostile.kill();
  }

  const total = (kind: keyof Tally) => sent.reduce((sum, tally) => sum + tally[kind], 0);
  const ratioOf = (kind?: string) => {
    const [without, within] = [peace, siege].map(({ waits }) => percentile99(waits, kind));
    return {
      value: within / without,
      detail: `${within.toFixed(0)} ms, from ${without.toFixed(0)}`,
    };
  };
  const errors = [...peace.errors, ...siege.errors];
  const attack = `${total('logs')} bad logs, ${total('signUps')} sign-ups, ${total('bodies')} bodies`;
  return [
    { name: 'under attack, errors', value: errors.length, atMost: 0, detail: errors[0] ?? attack },
    { name: 'under attack, 99th-percentile wait, ×', ...ratioOf(), atMost: 3 },
    ...['login', 'result', 'fighter'].map((kind) => ({
      name: `under attack, that of ${kind} alone, ×`,
      ...ratioOf(kind),
    })),
  ];
}
