import { hashState } from '../../../../game/core/hash';
import type { InputFrame } from '../../../../game/core/input-frame';
import type { Fight, FightEvent } from '../../../../game/duel/fight';
import { summarise } from '../../../../game/duel/simulation/create-fight';
import { Playback } from '../../../engine/fight/playback';
import { Emitter } from '../../../platform/emitter';
import type { Play } from '../../../ui/app';

/** One fight, or one visit to the dojo, as it is being played: the simulation and its clock. */
export class FightSession implements Play {
  readonly playback: Playback;
  /** After every tick, with its events. */
  readonly ticked = new Emitter<readonly FightEvent[]>();

  constructor(
    readonly fight: Fight,
    takeInput: () => InputFrame,
    step: (input: InputFrame) => readonly FightEvent[],
  ) {
    this.playback = new Playback(takeInput, (input) => this.ticked.emit(step(input)));
  }

  describe(): Record<string, string | number> {
    const { setup, tick, phase, phaseTick, round } = this.fight;
    const hash = hashState(summarise(this.fight));
    return { seed: setup.seed, tick, phase: `${phase} +${phaseTick}`, round, hash };
  }

  snapshot() {
    return { setup: this.fight.setup, state: summarise(this.fight) };
  }
}
