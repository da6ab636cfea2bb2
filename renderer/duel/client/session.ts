import { batch, computed, type Signal, signal } from '@preact/signals';
import * as z from 'zod';
import type { InputRun } from '../../../game/core/input-log';
import { TaskQueue } from '../../../game/core/task-queue';
import type { FighterView, FightResult, StartedFight } from '../../../game/duel/api';
import { awaitFight, creditShards } from '../../../game/duel/duel-section';
import { RULES_VERSION } from '../../../game/duel/fight';
import type { Socket } from '../../../game/duel/outfit';
import type { SaveKeeper } from '../../platform/save-keeper';
import { ruleAssists } from '../../platform/settings';
import type { SettingsKeeper } from '../../platform/settings-keeper';
import { fighterAnswer, healthAnswer, resultAnswer, startAnswer, tokenAnswer } from './answers';
import { type Answer, ask, type Failure, type Question, type Server } from './ask';

export interface Credentials {
  readonly name: string;
  readonly password: string;
}

export interface Ending {
  readonly inputs: readonly InputRun[];
  readonly isConceded: boolean;
  readonly wasSlowed: boolean;
}

interface Keepers {
  readonly saves: Pick<SaveKeeper, 'update'>;
  readonly settings: Pick<SettingsKeeper, 'value' | 'change'>;
}

const OTHER_RULES: Failure = {
  kind: 'refused',
  message: 'This server has another version of Duel’s rules. Update the game, or the server.',
};

/** One server, for as long as the game is open: who is signed in, and all that they can ask for. */
export class Session {
  /** Null until it has loaded. Only the server's answers change it. */
  readonly fighter = signal<FighterView | null>(null);
  /** Why the server cannot be used just now. */
  readonly trouble = signal<Failure | null>(null);
  /** Why the player was signed out, unless they asked to be. */
  readonly dismissal = signal<string | null>(null);
  readonly isSignedIn = computed(() => this.token.value !== null);
  private readonly token: Signal<string | null>;
  /** One request at a time, so that an old view of the fighter never replaces a newer one. */
  private readonly queue = new TaskQueue();
  /** A result that the server has not answered. It goes again whenever the fighter is loaded. */
  private unsent: { readonly fightId: string; readonly ending: Ending } | null = null;

  constructor(
    private readonly server: Server,
    private readonly keepers: Keepers,
  ) {
    this.token = signal(keepers.settings.value.signIns[server.address] ?? null);
  }

  async checkHealth(): Promise<void> {
    const answer = await ask(this.server, { path: '/api/health', schema: healthAnswer });
    if ('failure' in answer) this.trouble.value = answer.failure;
    else this.trouble.value = answer.value.rulesVersion === RULES_VERSION ? null : OTHER_RULES;
  }

  async loadFighter(): Promise<void> {
    const unrecorded = await this.resend();
    const failure =
      unrecorded?.kind === 'expired'
        ? unrecorded
        : ((await this.askForFighter('/api/fighter')) ?? unrecorded);
    if (failure?.kind !== 'expired') this.trouble.value = unrecorded ?? failure;
  }

  async signIn(way: 'sign-up' | 'login', body: Credentials, stays: boolean) {
    const answer = await ask(this.server, { path: `/api/${way}`, body, schema: tokenAnswer });
    if ('failure' in answer) return answer.failure;
    if (way === 'sign-up') this.unsent = null;
    this.become(answer.value.token, stays);
    this.trouble.value = null;

    return null;
  }

  /** The token is forgotten here at once, even if the server cannot be told. */
  async signOut(): Promise<void> {
    const token = this.token.peek() ?? undefined;
    this.become(null);
    await ask(this.server, { path: '/api/logout', token, body: {}, schema: z.unknown() });
  }

  equip(socket: Socket, itemId: string | null): Promise<Failure | null> {
    return this.askForFighter('/api/loadout/equip', { socket, itemId });
  }

  upgrade(itemId: string, level: number): Promise<Failure | null> {
    return this.askForFighter('/api/loadout/upgrade', { itemId, level });
  }

  startFight(encounterId: string): Promise<Answer<StartedFight>> {
    const assists = ruleAssists(this.keepers.settings.value);
    const body = { encounterId, rulesVersion: RULES_VERSION, assists };
    return this.askSignedIn({ path: '/api/fights', body, schema: startAnswer }, ({ id }) => {
      this.unsent = null;
      this.keepers.saves.update((save) => awaitFight(save, id));
    });
  }

  async sendResult(fightId: string, ending: Ending): Promise<Answer<FightResult>> {
    const path = `/api/fights/${encodeURIComponent(fightId)}/result`;
    const answer = await this.askSignedIn({ path, body: ending, schema: resultAnswer }, (result) =>
      this.show(result.fighter),
    );
    const isAnswered = 'value' in answer || answer.failure.kind === 'refused';
    this.unsent = isAnswered ? null : { fightId, ending };
    return answer;
  }

  private async resend(): Promise<Failure | null> {
    const answer = this.unsent && (await this.sendResult(this.unsent.fightId, this.unsent.ending));
    if (!answer || 'value' in answer) return null;
    return {
      ...answer.failure,
      message: `Your last fight is not recorded. ${answer.failure.message}`,
    };
  }

  private async askForFighter(path: string, body?: object): Promise<Failure | null> {
    const question = { path, body, schema: fighterAnswer };
    const answer = await this.askSignedIn(question, (fighter) => this.show(fighter));
    return 'failure' in answer ? answer.failure : null;
  }

  private askSignedIn<Value>(question: Question<Value>, accept: (value: Value) => void) {
    const token = this.token.peek() ?? '';
    return this.queue.add(async () => {
      const answer = await ask(this.server, { ...question, token });
      // Whoever asked may have signed out in the meantime.
      if (token !== (this.token.peek() ?? '')) return answer;
      if ('value' in answer) {
        this.trouble.value = null;
        accept(answer.value);
      } else if (answer.failure.kind === 'expired') {
        this.become(null);
        this.dismissal.value = answer.failure.message;
      }
      return answer;
    });
  }

  private show(fighter: FighterView): void {
    this.fighter.value = fighter;
    this.keepers.saves.update((save) => creditShards(save, fighter.history));
  }

  private become(token: string | null, stays = false): void {
    const { settings } = this.keepers;
    const { [this.server.address]: remembered, ...others } = settings.value.signIns;
    batch(() => {
      if (token && stays) settings.change({ signIns: { ...others, [this.server.address]: token } });
      else if (remembered) settings.change({ signIns: others });
      this.token.value = token;
      this.fighter.value = null;
      this.dismissal.value = null;
    });
  }
}
