import type { APIRequestContext } from '@playwright/test';
import { RULES_VERSION } from '../../../game/duel/fight';
import type { StartedFight } from '../../../game/duel/progress/api';
import type { Credentials } from '../../../renderer/modes/duel/client/credentials';
import { recordWin } from './recording';

const ASSISTS = { damageTaken: 1, wideTiming: false };

/** A fighter whose past is made through the API, by a bot's real wins. */
export class Veteran {
  token = '';

  constructor(
    private readonly request: APIRequestContext,
    private readonly url: string,
  ) {}

  async signUp(credentials: Credentials): Promise<void> {
    this.token = (await this.post<{ token: string }>('sign-up', credentials)).token;
  }

  async fight(encounterId: string, outcome: 'win' | 'concede'): Promise<void> {
    const asked = { encounterId, rulesVersion: RULES_VERSION, assists: ASSISTS };
    const { id, setup } = await this.post<StartedFight>('fights', asked);
    const inputs = outcome === 'win' ? recordWin(setup).inputs : [];
    await this.post(`fights/${id}/result`, { inputs, isConceded: outcome === 'concede' });
  }

  async post<Answer>(route: string, data: object): Promise<Answer> {
    const headers = { Authorization: `Bearer ${this.token}` };
    const response = await this.request.post(`${this.url}api/${route}`, { data, headers });
    if (!response.ok()) throw new Error(`${route} was refused: ${await response.text()}`);
    return response.json();
  }
}
