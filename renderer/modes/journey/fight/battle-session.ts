import { batch, signal } from '@preact/signals';
import type { Battle, BattleEvent, Command, Unit } from '../../../../game/journey/battle';
import { bestChoice } from '../../../../game/journey/bots/tactician';
import { imagine } from '../../../../game/journey/rules/create-battle';
import { advance, awaited, command } from '../../../../game/journey/rules/turns';
import { Playback } from '../../../engine/fight/playback';
import type { Play } from '../../../ui/app';
import { sentenceOf } from '../parts/describe';

/** One step of the rules, and the battle as it stood afterwards. */
export interface Beat {
  readonly events: readonly BattleEvent[];
  readonly after: Battle;
}

export interface Presenter {
  /** Yields the ticks to wait. It calls `reveal` when the HUD should catch up. */
  perform(beat: Beat, reveal: () => void): Iterator<number, void>;
  skipTo(battle: Battle): void;
}

interface Hooks {
  isAuto(unit: Unit): boolean;
  /** Called as soon as the rules have decided, however much is still to be shown. */
  onDecided(battle: Battle): void;
}

/** The rules run ahead at once, to the player's next choice. What is shown follows at its own pace. */
export class BattleSession implements Play {
  readonly playback = new Playback(
    () => null,
    () => this.tick(),
  );
  readonly shown;
  /** The beat that is being acted out. Null when the presentation has caught up. */
  readonly playing = signal<Beat | null>(null);
  readonly log = signal<readonly string[]>([]);
  private readonly beats: Beat[] = [];
  private routine: Iterator<number, void> | null = null;
  private ticksToWait = 0;

  constructor(
    readonly battle: Battle,
    private readonly presenter: Presenter,
    private readonly hooks: Hooks,
  ) {
    this.shown = signal(imagine(battle));
  }

  /** Runs the rules on, and begins to show what they did. */
  resolve(): void {
    if (!this.battle.outcome) this.runOn();
  }

  /** Gives the refusal, if there is one. */
  give(order: Command): string | null {
    if (this.playing.peek()) return 'The last turn is still being shown';
    const answer = command(this.battle, order);
    if ('refusal' in answer) return answer.refusal;
    this.keep(answer.events);
    this.runOn();
    return null;
  }

  skip(): void {
    batch(() => {
      for (const beat of this.beats.splice(0)) this.write(beat);
      this.next();
      this.presenter.skipTo(this.shown.peek());
    });
  }

  describe() {
    return { turn: this.battle.units[0].turn, phase: this.battle.phase, beats: this.beats.length };
  }

  snapshot() {
    const units = this.battle.units.map(({ name, hp, ki, form, stats }) => ({
      name,
      hp,
      ki,
      stats,
      form: form?.id,
    }));
    return {
      units,
      outcome: this.battle.outcome,
      isPlaying: this.playing.peek() !== null,
      log: this.log.peek(),
    };
  }

  private runOn(): void {
    const { battle, hooks } = this;
    while (!battle.outcome) {
      const unit = awaited(battle);
      if (unit && !hooks.isAuto(unit)) break;
      const answer = unit
        ? command(battle, bestChoice(battle, unit, false).command)
        : { events: advance(battle) };
      if ('refusal' in answer) throw new Error(answer.refusal);
      this.keep(answer.events);
    }
    if (battle.outcome) hooks.onDecided(battle);
    if (!this.routine) batch(() => this.next());
  }

  private keep(events: readonly BattleEvent[]): void {
    if (events.length > 0) this.beats.push({ events, after: imagine(this.battle) });
  }

  private write({ events, after }: Beat): void {
    const sentences = events.flatMap((event) => sentenceOf(after, event) ?? []);
    this.log.value = [...this.log.peek(), sentences.join(' ')];
  }

  private next(): void {
    const beat = this.beats.shift() ?? null;
    const reveal = () => {
      this.shown.value = beat?.after ?? imagine(this.battle);
    };
    this.playing.value = beat;
    this.routine = beat && this.presenter.perform(beat, reveal);
    this.ticksToWait = 0;
    if (beat) this.write(beat);
    else reveal();
  }

  private tick(): void {
    if (!this.routine || --this.ticksToWait > 0) return;
    const { done, value } = this.routine.next();
    if (done) batch(() => this.next());
    else this.ticksToWait = value;
  }
}
