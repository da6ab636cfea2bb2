import { batch, computed, type Signal, signal } from '@preact/signals';
import * as z from 'zod';
import { TaskQueue } from '../../../../game/core/task-queue';
import { RULES_VERSION } from '../../../../game/duel/fight';
import type { Socket } from '../../../../game/duel/outfit';
import type { FighterView, Repair, StartedFight } from '../../../../game/duel/progress/api';
import { awaitFight } from '../../../../game/duel/progress/duel-section';
import { ruleAssists } from '../../../platform/settings';
import type { SettingsKeeper } from '../../../platform/settings-keeper';
import { healthAnswer, recoveryCodeAnswer, startAnswer } from './answers';
import { type Answer, ask, type Failure, isUncertain, type Server } from './ask';
import { type Credentials, Gate, type Way } from './credentials';
import { Keyring } from './keyring';
import type { Unsent } from './outbox';
import { SignIn, type Stores, type Verdict } from './sign-in';

export const RESYNC_MS = 5000;
/** A change whose answer was lost may still be on its way. This many looks outlast the server's limits. */
const LOOKS_AFTER_DOUBT = 6;

const OTHER_RULES: Failure = {
  kind: 'refused',
  message: 'This server has another version of Duel’s rules. Update the game, or the server.',
};
const SIGNED_OUT: Failure = { kind: 'expired', message: 'You are not signed in.' };

interface Keepers extends Stores {
  readonly settings: Pick<SettingsKeeper, 'value' | 'change'>;
}

/** One server, for as long as the game is open: who is signed in, and all that they can ask for. */
export class Session {
  /** Null until it has loaded. Only the server's answers change it. */
  readonly fighter = signal<FighterView | null>(null);
  /** Why the server cannot be used just now. */
  readonly trouble = signal<Failure | null>(null);
  /** Why the player was signed out, unless they asked to be. */
  readonly dismissal = signal<string | null>(null);
  /** Those that the player has yet to see, oldest first. */
  readonly verdicts = signal<readonly Verdict[]>([]);
  /** A new one, until the player has noted it. The server cannot show it again. */
  readonly recoveryCode = signal<string | null>(null);
  /** How the server mended its fighters after damage, until the player has seen it. */
  readonly repair = signal<Repair | null>(null);
  readonly isSignedIn = computed(() => this.current.value !== null);
  readonly keyring: Keyring;
  private readonly gate: Gate;
  private readonly current = signal<SignIn | null>(null);
  /** Signed out here, while the server has yet to be told. */
  private readonly retired = new Set<SignIn>();
  /** One request at a time, so that an old view of the fighter never replaces a newer one. */
  private readonly queue = new TaskQueue();
  private looksOwed = 0;
  private resync: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly server: Server,
    private readonly keepers: Keepers,
  ) {
    this.gate = new Gate(server);
    this.keyring = new Keyring(server, keepers.settings);
    this.current.value = this.signInWith(this.keyring.token);
  }

  /** A finished fight of the fighter's is waiting to be sent. */
  get hasUnsent(): boolean {
    return this.current.value?.hasUnsent ?? false;
  }

  /** What was wrong with the outbox's file, until the player has seen it. */
  get outboxDamage(): Signal<string | null> {
    return this.keepers.outbox.damage;
  }

  async checkHealth(): Promise<void> {
    const answer = await ask(this.server, { path: '/api/health', schema: healthAnswer });
    if ('failure' in answer) {
      this.trouble.value = answer.failure;
      return;
    }
    const { rulesVersion, repair } = answer.value;
    this.trouble.value = rulesVersion === RULES_VERSION ? null : OTHER_RULES;
    if (repair && repair.id !== this.keepers.settings.value.seenRepairId)
      this.repair.value = repair;
  }

  dismissRepair(): void {
    this.keepers.settings.change({ seenRepairId: this.repair.peek()?.id ?? '' });
    this.repair.value = null;
  }

  /** Sends all that is waiting, and loads the fighter. While anything waits, it repeats by itself. */
  async sync(): Promise<void> {
    await this.asFighter(async (signIn) => {
      const failure = await this.catchUp(signIn);
      const lacksCode = this.fighter.peek()?.hasRecoveryCode === false && !this.recoveryCode.peek();
      if (!failure && lacksCode) await this.drawRecoveryCode(signIn, {});
      return failure;
    });
  }

  async signIn(way: Way, credentials: Credentials, stays: boolean): Promise<Failure | null> {
    const deviceKey = this.keyring.deviceKey();
    const answer = await this.gate.enter(way, { ...credentials, deviceKey });
    if ('failure' in answer) return answer.failure;
    this.become(answer.value, stays);
    void this.sync();
    return null;
  }

  /** The token is forgotten here at once, even if the server cannot be told yet. */
  signOut(): Promise<void> {
    this.become(null);
    return this.sync();
  }

  replaceRecoveryCode(password: string): Promise<Failure | null> {
    const body = { password, deviceKey: this.keyring.deviceKey() };
    return this.asFighter((signIn) => this.drawRecoveryCode(signIn, body));
  }

  /** Until the server has heard this, each visit is given a code, as the last may have been missed. */
  noteRecoveryCode(): Promise<Failure | null> {
    const body = { recoveryCode: this.recoveryCode.peek() };
    return this.asFighter(async (signIn) => {
      const path = '/api/recovery-code/noted';
      const answer = await signIn.ask({ path, body, schema: z.object({}) });
      if (signIn !== this.current.peek()) return null;
      if ('value' in answer) {
        this.recoveryCode.value = null;
        return null;
      }
      // Another device has drawn one since, so this one is no longer worth showing.
      if (answer.failure.kind === 'refused') this.recoveryCode.value = null;
      this.trouble.value = answer.failure;
      return answer.failure;
    });
  }

  equip(socket: Socket, itemId: string | null): Promise<Failure | null> {
    const isDone = ({ equipped }: FighterView) => (equipped[socket] ?? null) === itemId;
    return this.changeLoadout('equip', { socket, itemId }, isDone);
  }

  upgrade(itemId: string, level: number): Promise<Failure | null> {
    const isDone = ({ levels }: FighterView) => levels[itemId] >= level;
    return this.changeLoadout('upgrade', { itemId, level }, isDone);
  }

  /** No fight begins until the fighter's earlier ones have been ruled on. */
  async startFight(encounterId: string): Promise<Answer<StartedFight>> {
    const assists = ruleAssists(this.keepers.settings.value);
    const body = { encounterId, rulesVersion: RULES_VERSION, assists };
    let answer: Answer<StartedFight> = { failure: SIGNED_OUT };
    const failure = await this.asFighter(async (signIn) => {
      const unsynced = await signIn.sync();
      if (unsynced) return unsynced;
      answer = await signIn.ask({ path: '/api/fights', body, schema: startAnswer });
      if ('failure' in answer) return answer.failure;
      const { id } = answer.value;
      this.keepers.saves.update((save) => awaitFight(save, id));
      return signIn === this.current.peek() ? null : SIGNED_OUT;
    });
    return failure ? { failure } : answer;
  }

  /** The verdict arrives in `verdicts`, however long that takes. */
  finishFight(result: Omit<Unsent, 'address'>): Promise<void> {
    this.keepers.outbox.add([{ ...result, address: this.server.address }]);
    return this.sync();
  }

  dismissVerdict(fightId: string): void {
    this.verdicts.value = this.verdicts.peek().filter((verdict) => verdict.fightId !== fightId);
  }

  /** After any failure it looks again: the answer may have been lost, or the page out of date. */
  private changeLoadout(route: string, body: object, isDone: (fighter: FighterView) => boolean) {
    return this.asFighter(async (signIn) => {
      const failure = await signIn.askForFighter(`/api/loadout/${route}`, body);
      if (!failure) return null;
      const isSeen = (await signIn.askForFighter('/api/fighter')) === null;
      const fighter = this.fighter.peek();
      if (isSeen && fighter && isDone(fighter)) return null;
      if (!isSeen || isUncertain(failure)) this.looksOwed = LOOKS_AFTER_DOUBT;
      return failure;
    });
  }

  private async drawRecoveryCode(signIn: SignIn, body: object): Promise<Failure | null> {
    const answer = await signIn.ask({
      path: '/api/recovery-code',
      body,
      schema: recoveryCodeAnswer,
    });
    if ('failure' in answer) return answer.failure;
    if (signIn === this.current.peek()) this.recoveryCode.value = answer.value.recoveryCode;
    return null;
  }

  private async catchUp(signIn: SignIn): Promise<Failure | null> {
    const failure = await signIn.sync();
    if (signIn !== this.current.peek()) return failure;
    if (!failure) this.looksOwed = Math.max(0, this.looksOwed - 1);
    this.trouble.value = failure;
    return failure;
  }

  /** Runs `task` in its turn, for whoever is signed in now, after settling with those who have left. */
  private asFighter(task: (signIn: SignIn) => Promise<Failure | null>): Promise<Failure | null> {
    const signIn = this.current.peek();
    return this.queue.add(async () => {
      for (const other of this.retired) if (await other.end()) this.retired.delete(other);
      const isCurrent = () => signIn === this.current.peek();
      const failure = signIn && isCurrent() ? await task(signIn) : SIGNED_OUT;
      if (signIn && isCurrent() && !failure) this.trouble.value = null;
      if (signIn && isCurrent() && failure?.kind === 'expired') this.expire(signIn, failure);
      this.planResync();
      return failure;
    });
  }

  private planResync(): void {
    clearTimeout(this.resync);
    const isUnsettled =
      this.current.peek()?.mayHaveUnsent || this.retired.size + this.looksOwed > 0;
    if (isUnsettled) this.resync = setTimeout(() => this.sync(), RESYNC_MS);
  }

  private expire(signIn: SignIn, { message }: Failure): void {
    this.become(null);
    this.retired.delete(signIn);
    this.dismissal.value = signIn.hasUnsent
      ? `${message} Your last fight is kept for then.`
      : message;
  }

  private signInWith(token: string | null): SignIn | null {
    if (token === null) return null;
    return new SignIn(this.server, token, this.keepers, {
      onFighter: (fighter) => {
        this.fighter.value = fighter;
      },
      onVerdict: (verdict) => {
        this.verdicts.value = [...this.verdicts.peek(), verdict];
      },
    });
  }

  private become(token: string | null, stays = false): void {
    const previous = this.current.peek();
    previous?.retire();
    if (previous) this.retired.add(previous);
    this.looksOwed = 0;
    batch(() => {
      this.keyring.keep(token, stays);
      this.current.value = this.signInWith(token);
      this.fighter.value = null;
      this.trouble.value = null;
      this.dismissal.value = null;
      this.recoveryCode.value = null;
      this.verdicts.value = [];
    });
  }
}
