import { once } from 'node:events';
import { NO_ASSISTS } from '../../game/core/assists';
import { messageOf } from '../../game/core/text';
import { toTicks } from '../../game/core/time';
import type { FighterView, FightResult, StartedFight } from '../../game/duel/api';
import { freshCareer } from '../../game/duel/career';
import { CHAPTERS } from '../../game/duel/content/chapters';
import { STARTING_GEAR } from '../../game/duel/content/items';
import { RULES_VERSION } from '../../game/duel/fight';
import { verifyFight } from '../../game/duel/verify';
import { recordFight, recordWin } from '../drive/duel/recording';
import { withFolder } from '../support/data-folder';
import { type Measurement, median } from '../support/report';
import { spawnServer, urlOf } from '../support/server-process';

const PLAYERS = 100;
const ANSWER_LIMIT_MS = 120_000;
const FIRST_FIGHT = { encounterId: 'nave-1', rulesVersion: RULES_VERSION, assists: NO_ASSISTS };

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

/** Players who all take each step at the same moment. One who meets an error drops out. */
class Crowd {
  readonly errors: string[] = [];

  constructor(private readonly url: string) {}

  async call<Answer>(path: string, token: string, request?: object): Promise<Answer> {
    const response = await fetch(`${this.url}api/${path}`, {
      method: request ? 'POST' : 'GET',
      // The bots block this process for longer than the server keeps an idle connection.
      headers: { Authorization: `Bearer ${token}`, Connection: 'close' },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(ANSWER_LIMIT_MS),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  async step<Before, After>(players: Before[], act: (player: Before) => Promise<After>) {
    const startedAt = performance.now();
    const outcomes = await Promise.allSettled(players.map(act));
    const left = outcomes.flatMap((outcome) => {
      if (outcome.status === 'fulfilled') return [outcome.value];
      this.errors.push(messageOf(outcome.reason));
      return [];
    });
    return { left, seconds: (performance.now() - startedAt) / 1000 };
  }
}

async function measureCrowd(url: string): Promise<Measurement[]> {
  const crowd = new Crowd(url);
  const names = Array.from({ length: PLAYERS }, (_, index) => `Fighter ${index}`);
  const signedUp = await crowd.step(names, (name) =>
    crowd.call<{ token: string }>('sign-up', '', { name, password: 'correct horse' }),
  );
  const started = await crowd.step(signedUp.left, async ({ token }) => ({
    token,
    ...(await crowd.call<StartedFight>('fights', token, FIRST_FIGHT)),
  }));
  const played = started.left.map((each) => ({ ...each, inputs: recordWin(each.setup).inputs }));
  const finished = await crowd.step(played, async ({ id, token, inputs }) => {
    const { reward } = await crowd.call<FightResult>(`fights/${id}/result`, token, { inputs });
    await crowd.call('loadout/equip', token, { socket: 'helm', itemId: reward.prizes[0] });
    await crowd.call('loadout/upgrade', token, { itemId: STARTING_GEAR.weapon, level: 2 });
    const { history } = await crowd.call<FighterView>('fighter', token);
    if (history[0]?.outcome !== 'won') throw new Error('A win is missing from the history');
  });
  const name = `Duel: ${PLAYERS} players at once,`;
  return [
    { name: `${name} errors`, value: crowd.errors.length, atMost: 0, detail: crowd.errors[0] },
    { name: `${name} all signed up, s`, value: signedUp.seconds },
    { name: `${name} all paid, equipped and upgraded, s`, value: finished.seconds },
  ];
}

/** The crowd meets a real server process on SQLite, hashing at full cost. */
export function measureDuelServer(): Promise<Measurement[]> {
  const verifying = measureVerifying();
  return withFolder({}, async (folder) => {
    const server = spawnServer(['--port', '0', '--data', folder]);
    const exited = once(server, 'exit');
    try {
      return [verifying, ...(await measureCrowd(await urlOf(server)))];
    } finally {
      server.kill();
      await exited;
    }
  });
}
