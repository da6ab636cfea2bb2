import { batch, signal } from '@preact/signals';
import { bestChoice } from '../../../../game/journey/bots/tactician';
import type { Command, Fight, FightEvent, Fighter } from '../../../../game/journey/fight';
import { forecastCopy } from '../../../../game/journey/rules/create-fight';
import { advance, awaited, command } from '../../../../game/journey/rules/turns';
import type { Play } from '../../../engine/fight/playback';
import { Playback } from '../../../engine/fight/playback';
import { sentenceOf } from '../parts/describe';

/** One step of the rules, and the fight as it stood afterwards. */
export interface Beat {
  readonly events: readonly FightEvent[];
  readonly after: Fight;
}

export interface BeatPresenter {
  /** Yields the ticks to wait. It calls `reveal` when the HUD should catch up. */
  perform(beat: Beat, reveal: () => void): Iterator<number, void>;
  skipTo(fight: Fight): void;
}

interface Hooks {
  isAuto(fighter: Fighter): boolean;
  /** Called as soon as the rules have decided, however much is still to be shown. */
  onDecided(fight: Fight): void;
}

/** The rules run ahead at once, to the player's next choice. What is shown follows at its own pace. */
export class FightSession implements Play {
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
    readonly fight: Fight,
    private readonly presenter: BeatPresenter,
    private readonly hooks: Hooks,
  ) {
    this.shown = signal(forecastCopy(fight));
  }

  /** Runs the rules on, and begins to show what they did. */
  resolve(): void {
    if (!this.fight.outcome) this.runOn();
  }

  /** Gives the refusal, if there is one. */
  give(order: Command): string | null {
    if (this.playing.peek()) return 'The last turn is still being shown';
    const answer = command(this.fight, order);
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
    return { turn: this.fight.fighters[0].turn, phase: this.fight.phase, beats: this.beats.length };
  }

  snapshot() {
    const units = this.fight.fighters.map(({ name, hp, ki, form, stats }) => ({
      name,
      hp,
      ki,
      stats,
      form: form?.id,
    }));
    return {
      units,
      outcome: this.fight.outcome,
      isPlaying: this.playing.peek() !== null,
      log: this.log.peek(),
    };
  }

  private runOn(): void {
    const { fight, hooks } = this;
    while (!fight.outcome) {
      const fighter = awaited(fight);
      if (fighter && !hooks.isAuto(fighter)) break;
      const answer = fighter
        ? command(fight, bestChoice(fight, fighter, false).command)
        : { events: advance(fight) };
      if ('refusal' in answer) throw new Error(answer.refusal);
      this.keep(answer.events);
    }
    if (fight.outcome) hooks.onDecided(fight);
    if (!this.routine) batch(() => this.next());
  }

  private keep(events: readonly FightEvent[]): void {
    if (events.length > 0) this.beats.push({ events, after: forecastCopy(this.fight) });
  }

  private write({ events, after }: Beat): void {
    const sentences = events.flatMap((event) => sentenceOf(after, event) ?? []);
    this.log.value = [...this.log.peek(), sentences.join(' ')];
  }

  private next(): void {
    const beat = this.beats.shift() ?? null;
    const reveal = () => {
      this.shown.value = beat?.after ?? forecastCopy(this.fight);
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
