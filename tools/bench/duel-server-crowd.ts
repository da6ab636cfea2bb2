import { NO_ASSISTS } from '../../game/core/assists';
import type { InputRun } from '../../game/core/input-log';
import { messageOf } from '../../game/core/message-of';
import { type FightSetup, RULES_VERSION } from '../../game/duel/fight';
import type { FightResult, SignIn, StartedFight } from '../../game/duel/progress/api';
import { recordWin } from '../drive/duel/recording';

const ANSWER_LIMIT_MS = 120_000;
const PASSWORD = 'correct horse';
export const FIRST_FIGHT = {
  encounterId: 'nave-1',
  rulesVersion: RULES_VERSION,
  assists: NO_ASSISTS,
};

export interface Player {
  readonly name: string;
  /** As a proxy would give it. */
  readonly address: string;
  token: string;
}

export interface Wait {
  /** The last word of the route. */
  readonly kind: string;
  readonly ms: number;
}

const wins = new Map<string, InputRun[]>();

/** A bot plays each setup once. Ask before any timing begins, as it holds up this process. */
export function winOf(setup: FightSetup): InputRun[] {
  const key = JSON.stringify(setup);
  const inputs = wins.get(key) ?? recordWin(setup).inputs;
  wins.set(key, inputs);
  return inputs;
}

/** What players do, and how long each answer took. */
export class Crowd {
  readonly errors: string[] = [];
  readonly waits: Wait[] = [];

  constructor(private readonly url: string) {}

  async call<Answer>({ address, token }: Player, path: string, request?: object): Promise<Answer> {
    const startedAt = performance.now();
    const response = await fetch(`${this.url}api/${path}`, {
      method: request ? 'POST' : 'GET',
      // The bots block this process for longer than the server keeps an idle connection.
      headers: {
        Authorization: `Bearer ${token}`,
        'X-Forwarded-For': address,
        Connection: 'close',
      },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(ANSWER_LIMIT_MS),
    });
    const text = await response.text();
    this.waits.push({ kind: path.replace(/.*\//, ''), ms: performance.now() - startedAt });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${text}`);
    return JSON.parse(text);
  }

  async signIn(player: Player, way: 'sign-up' | 'login'): Promise<void> {
    const credentials = { name: player.name, password: PASSWORD };
    player.token = (await this.call<SignIn>(player, way, credentials)).token;
  }

  async win(player: Player): Promise<FightResult> {
    const { id, setup } = await this.call<StartedFight>(player, 'fights', FIRST_FIGHT);
    const log = { inputs: winOf(setup) };
    const result = await this.call<FightResult>(player, `fights/${id}/result`, log);
    if (result.fighter.history[0]?.outcome !== 'won') throw new Error('A win is not recorded');
    return result;
  }

  /** Gives the seconds until all are done. One who meets an error stops there. */
  async all(players: Player[], act: (player: Player, index: number) => Promise<unknown>) {
    const startedAt = performance.now();
    for (const outcome of await Promise.allSettled(players.map(act)))
      if (outcome.status === 'rejected') this.errors.push(messageOf(outcome.reason));
    return (performance.now() - startedAt) / 1000;
  }
}
