import { hashState } from '../../../../game/core/hash';
import type { InputFrame } from '../../../../game/core/input-frame';
import type { Fight } from '../../../../game/run/fight';
import type { FightSetup } from '../../../../game/run/fight-setup';
import { Recording } from '../../../../game/run/replay/replay';
import { infoOf, isOver, renderStateOf } from '../../../../game/run/simulation/render-state';
import { Playback } from '../../../engine/fight/playback';
import type { Play } from '../../../ui/app';
import { FightView } from '../scene/fight-view';

/** One battle as it is being played: the simulation, its clock and its inputs. */
export class FightSession implements Play {
  readonly fight: Fight;
  readonly playback: Playback;
  readonly view: FightView;
  readonly recording: Recording;
  /** Whether the clock has been slowed at any time. */
  wasSlowed = false;

  constructor(setup: FightSetup, takeInput: () => InputFrame) {
    this.recording = new Recording(setup);
    const { fight } = this.recording;
    this.fight = fight;
    this.playback = new Playback(takeInput, (input) => this.step(input));
    this.view = new FightView(
      infoOf(fight),
      renderStateOf(fight),
      fight.state.bullets,
      this.playback,
    );
  }

  describe(): Record<string, string | number> {
    const { setup, state } = this.fight;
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
    const { setup, state } = this.fight;
    // Scripts and threads are code, which cannot be copied out.
    const plain = {
      ...state,
      bullets: { ...state.bullets, scripts: [], threads: [], emitter: null },
    };
    return {
      setup,
      state: plain,
      inputs: this.recording.inputs,
      hash: hashState(state),
      isOver: isOver(this.view.renderState),
    };
  }

  private step(input: InputFrame): void {
    // The inputs end with the battle, however long its last screen is left up.
    if (isOver(this.view.renderState)) return;
    this.wasSlowed ||= this.playback.speed < 1 && this.fight.state.step.kind !== 'intro';
    const { renderState, events } = this.recording.step(input);
    this.view.advance(renderState, events);
  }
}
