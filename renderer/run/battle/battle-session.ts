import { signal } from '@preact/signals';
import { hashState } from '../../../game/core/hash';
import type { InputFrame } from '../../../game/core/input-frame';
import { type InputRun, logInput } from '../../../game/core/input-log';
import { toTicks } from '../../../game/core/time';
import type { Battle, BattleEvent, BattleSetup } from '../../../game/run/battle-state';
import { createBattle } from '../../../game/run/create-battle';
import { stepBattle } from '../../../game/run/step-battle';
import { Emitter } from '../../platform/emitter';
import { Playback } from '../../stage/playback';
import type { Play } from '../../ui/app';

/** The last blow is left to sink in for this long before the way on is offered. */
const AFTERMATH_TICKS = toTicks(1.1);

/** One battle as it is being played: the simulation, its clock and its inputs. */
export class BattleSession implements Play {
  readonly battle: Battle;
  readonly playback: Playback;
  readonly events = new Emitter<BattleEvent>();
  readonly inputs: InputRun[] = [];
  /** Changes whenever something that the HUD writes out has, so that it is not redrawn each tick. */
  readonly outline = signal('');
  /** Whether the speed assist has been on at any time. */
  wasSlowed = false;

  constructor(setup: BattleSetup, takeInput: () => InputFrame) {
    this.battle = createBattle(setup);
    this.playback = new Playback(takeInput, (input) => this.step(input));
  }

  get isDecided(): boolean {
    const { kind } = this.battle.state.step;
    return kind === 'won' || kind === 'lost';
  }

  get isOver(): boolean {
    return this.isDecided && this.battle.state.stepTick >= AFTERMATH_TICKS;
  }

  describe(): Record<string, string | number> {
    const { setup, state } = this.battle;
    return {
      seed: setup.seed,
      tick: state.tick,
      step: `${state.step.kind} +${state.stepTick}`,
      soul: `${state.soul.x.toFixed(2)}, ${state.soul.y.toFixed(2)}`,
      bullets: state.bullets.count,
      hash: hashState(state),
    };
  }

  snapshot() {
    const { setup, state } = this.battle;
    return { setup, state, inputs: this.inputs, hash: hashState(state), isOver: this.isOver };
  }

  private step(input: InputFrame): void {
    const { state } = this.battle;
    this.wasSlowed ||= this.playback.speed < 1 && state.step.kind !== 'intro';
    logInput(this.inputs, input);
    for (const event of stepBattle(this.battle, input)) this.events.emit(event);
    const { step, playerHp, enemyHp, abilityCooldown, hitSinceStrike } = state;
    this.outline.value = [
      step.kind,
      playerHp,
      enemyHp,
      abilityCooldown === 0,
      hitSinceStrike,
      this.isOver,
    ].join();
  }
}
