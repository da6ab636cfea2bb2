import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { NO_ASSISTS } from '../../game/core/assists';
import { toTicks } from '../../game/core/time';
import { STARTING_GEAR } from '../../game/duel/content/items';
import { CHAPTERS } from '../../game/duel/content/story/chapters';
import type { StartedFight } from '../../game/duel/progress/api';
import { freshCareer } from '../../game/duel/progress/career';
import { verifyFight } from '../../game/duel/simulation/verify';
import type { Database } from '../../server/database/database';
import { postgresDatabase } from '../../server/database/postgres';
import { sqliteDatabase } from '../../server/database/sqlite';
import { recordFight } from '../drive/duel/recording';
import { withFolder } from '../support/data-folder';
import { createSchema } from '../support/postgres';
import { type Measurement, median } from '../support/report';
import { spawnServer, urlOf } from '../support/server-process';
import { Crowd, FIRST_FIGHT, type Player, winOf } from './duel-server-crowd';
import { measureSiege } from './duel-server-siege';

const PLAYERS = 100;
/** The bots would take minutes to win a fight of its own for every player. */
const KNOWN_SEED = 1;

/** Every fight of the story, each judged once. */
function measureVerifying(): Measurement {
  const speeds = CHAPTERS.flatMap(({ fights }) => fights).map(({ id }, seed) => {
    const setup = { seed, encounterId: id, assists: NO_ASSISTS, player: freshCareer() };
    const { inputs, frames } = recordFight(setup);
    const startedAt = performance.now();
    const verdict = verifyFight(setup, inputs, false);
    const seconds = (performance.now() - startedAt) / 1000;
    if ('refusal' in verdict) throw new Error(`${id} was refused: ${verdict.refusal}`);
    return frames.length / toTicks(1) / seconds;
  });
  return {
    name: 'Duel: verifying a fight, × real time',
    value: Math.min(...speeds),
    atLeast: 200,
    detail: `slowest of ${speeds.length} fights; median ${median(speeds).toFixed(0)}`,
  };
}

/** Has a bot win the fight that all the players would start now. */
async function rehearse(crowd: Crowd, [player]: Player[]): Promise<void> {
  winOf((await crowd.call<StartedFight>(player, 'fights', FIRST_FIGHT)).setup);
}

/** First all take each step at the same moment. Then they play on, and are attacked. */
async function measurePlayers(url: string, database: Database): Promise<Measurement[]> {
  const pinSeeds = () =>
    database.transact((queries) =>
      queries.updateTable('fighters').set({ next_seed: KNOWN_SEED }).execute(),
    );
  const crowd = new Crowd(url);
  const players = Array.from({ length: PLAYERS }, (_, index) => ({
    name: `Fighter ${index}`,
    address: `198.51.100.${index}`,
    token: '',
  }));
  const signingUp = await crowd.all(players, (player) => crowd.signIn(player, 'sign-up'));
  await pinSeeds();
  await rehearse(crowd, players);
  const playing = await crowd.all(players, async (player) => {
    const { reward } = await crowd.win(player);
    await crowd.call(player, 'loadout/equip', { socket: 'helm', itemId: reward.prizes[0] });
    await crowd.call(player, 'loadout/upgrade', { itemId: STARTING_GEAR.weapon, level: 2 });
  });
  await pinSeeds();
  await rehearse(crowd, players);
  const name = `${PLAYERS} players at once,`;
  return [
    { name: `${name} errors`, value: crowd.errors.length, atMost: 0, detail: crowd.errors[0] },
    { name: `${name} all signed up, s`, value: signingUp },
    { name: `${name} all paid, equipped and upgraded, s`, value: playing },
    ...(await measureSiege(url, players, pinSeeds)),
  ];
}

/** As Linux counts it, threads and all. */
function peakMegabytes(processId?: number): number {
  const status = readFileSync(`/proc/${processId}/status`, 'utf8');
  return (Number(/VmHWM:\s*(\d+) kB/.exec(status)?.[1]) * 1024) / 1e6;
}

/** The players meet a real server process, hashing at full cost. */
function measureOn(engine: string, databaseUrl = ''): Promise<Measurement[]> {
  return withFolder({}, async (folder) => {
    const server = spawnServer(['--port', '0', '--data', folder, '--trust-proxy'], databaseUrl);
    const exited = once(server, 'exit');
    const database = databaseUrl ? postgresDatabase(databaseUrl) : sqliteDatabase(folder);
    try {
      const measurements = [
        ...(await measurePlayers(await urlOf(server), database)),
        { name: "the server's peak memory, MB", value: peakMegabytes(server.pid), atMost: 600 },
      ];
      return measurements.map((each) => ({ ...each, name: `Duel on ${engine}: ${each.name}` }));
    } finally {
      server.kill('SIGKILL');
      await Promise.all([exited, database.close()]);
    }
  });
}

async function measureOnPostgres({ TEST_DATABASE_URL } = process.env): Promise<Measurement[]> {
  if (!TEST_DATABASE_URL) {
    console.error('PostgreSQL is not measured, as TEST_DATABASE_URL is not set.');
    return [];
  }
  const schema = await createSchema(TEST_DATABASE_URL);
  return measureOn('PostgreSQL', schema.url).finally(schema.drop);
}

export async function measureDuelServer(): Promise<Measurement[]> {
  return [measureVerifying(), ...(await measureOn('SQLite')), ...(await measureOnPostgres())];
}
