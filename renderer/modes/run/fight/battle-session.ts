import { hashState } from '../../../../game/core/hash';
import type { InputFrame } from '../../../../game/core/input-frame';
import type { BattleSetup } from '../../../../game/run/battle-setup';
import type { Battle } from '../../../../game/run/battle-state';
import { Recording } from '../../../../game/run/replay/replay';
import { billOf, isOver, pictureOf } from '../../../../game/run/simulation/picture';
import { Playback } from '../../../engine/fight/playback';
import type { Play } from '../../../ui/app';
import { Show } from '../scene/show';

/** One battle as it is being played: the simulation, its clock and its inputs. */
export class BattleSession implements Play {
  readonly battle: Battle;
  readonly playback: Playback;
  readonly show: Show;
  readonly recording: Recording;
  /** Whether the clock has been slowed at any time. */
  wasSlowed = false;

  constructor(setup: BattleSetup, takeInput: () => InputFrame) {
    this.recording = new Recording(setup);
    const { battle } = this.recording;
    this.battle = battle;
    this.playback = new Playback(takeInput, (input) => this.step(input));
    this.show = new Show(billOf(battle), pictureOf(battle), battle.state.bullets, this.playback);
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
    // Scripts and pilots are code, which cannot be copied out.
    const plain = {
      ...state,
      bullets: { ...state.bullets, scripts: [], pilots: [], emitter: null },
    };
    return {
      setup,
      state: plain,
      inputs: this.recording.inputs,
      hash: hashState(state),
      isOver: isOver(this.show.picture),
    };
  }

  private step(input: InputFrame): void {
    // The inputs end with the battle, however long its last screen is left up.
    if (isOver(this.show.picture)) return;
    this.wasSlowed ||= this.playback.speed < 1 && this.battle.state.step.kind !== 'intro';
    const { picture, events } = this.recording.step(input);
    this.show.advance(picture, events);
  }
}
