import * as z from 'zod';
import type { FighterView, FightResult } from '../../../../game/duel/progress/api';
import { creditShards } from '../../../../game/duel/progress/duel-section';
import type { SaveKeeper } from '../../../platform/save-keeper';
import { fighterAnswer, resultAnswer } from './answers';
import { type Answer, ask, type Failure, type Question, type Server } from './ask';
import type { Outbox } from './outbox';

/** A server's last word on a finished fight. */
export type Verdict = { readonly fightId: string } & (
  | { readonly kind: 'recorded'; readonly result: FightResult }
  | { readonly kind: 'refused'; readonly message: string }
);

export interface Stores {
  readonly saves: Pick<SaveKeeper, 'update'>;
  readonly outbox: Outbox;
}

/** Who hears what the server says of this fighter, for as long as they are the one signed in. */
export interface EffectTargets {
  onFighter(fighter: FighterView): void;
  onVerdict(verdict: Verdict): void;
}

/** One token, and all that is done with it. It outlives a sign-out until the server has been told. */
export class SignIn {
  /** Null until the fighter has loaded. */
  private name: string | null = null;

  constructor(
    private readonly server: Server,
    private readonly token: string,
    private readonly stores: Stores,
    private targets: EffectTargets | null,
  ) {}

  get hasUnsent(): boolean {
    return this.stores.outbox.resultsOf(this.server.address, this.name).length > 0;
  }

  /** Until the fighter has loaded, any result for this server may be theirs. */
  get mayHaveUnsent(): boolean {
    if (this.name !== null) return this.hasUnsent;
    return this.stores.outbox.value.results.some(({ address }) => address === this.server.address);
  }

  ask<Value>(question: Question<Value>): Promise<Answer<Value>> {
    return ask(this.server, { ...question, token: this.token });
  }

  async askForFighter(path: string, body?: object): Promise<Failure | null> {
    const answer = await this.ask({ path, body, schema: fighterAnswer });
    if ('failure' in answer) return answer.failure;
    this.receive(answer.value);
    return null;
  }

  /**
   * Loads the fighter, and sends each of their results that is waiting. Loading comes first because
   * it proves that a Duel server is answering: a stray 404 from a proxy must not cost a win.
   */
  async sync(): Promise<Failure | null> {
    const { outbox } = this.stores;
    await outbox.opened;
    const unloaded = await this.askForFighter('/api/fighter');
    if (unloaded) return unloaded;
    for (const { fightId, ending } of outbox.resultsOf(this.server.address, this.name)) {
      const path = `/api/fights/${encodeURIComponent(fightId)}/result`;
      const answer = await this.ask({ path, body: ending, schema: resultAnswer });
      if ('value' in answer) {
        this.receive(answer.value.fighter, [answer.value]);
        this.targets?.onVerdict({ fightId, kind: 'recorded', result: answer.value });
        outbox.remove(fightId);
      } else if (answer.failure.kind !== 'refused') {
        return answer.failure;
      } else if (this.targets) {
        // With nobody to tell, it waits for its owner's return.
        this.targets.onVerdict({ fightId, kind: 'refused', message: answer.failure.message });
        outbox.remove(fightId);
      }
    }
    return null;
  }

  /** From now on, nobody is shown this fighter's affairs. */
  retire(): void {
    this.targets = null;
  }

  /** Sends what is waiting, and then revokes the token. Gives whether there is nothing left to do. */
  async end(): Promise<boolean> {
    const unsynced = await this.sync();
    if (unsynced) return unsynced.kind === 'expired';
    const answer = await this.ask({ path: '/api/logout', body: {}, schema: z.object({}) });
    return 'value' in answer || answer.failure.kind === 'expired';
  }

  /** A result that is sent again may be too old for the history. */
  private receive(fighter: FighterView, results: readonly FightResult[] = []): void {
    this.name = fighter.name;
    this.stores.saves.update((save) => creditShards(creditShards(save, results), fighter.history));
    this.targets?.onFighter(fighter);
  }
}
