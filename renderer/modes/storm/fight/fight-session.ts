import { hashState } from '../../../../game/core/hash';
import type { InputFrame } from '../../../../game/core/input-frame';
import type { FightEvent } from '../../../../game/storm/events';
import type { Fight, FightSetup } from '../../../../game/storm/fight';
import { createFight, summarise } from '../../../../game/storm/simulation/create-fight';
import { stepFight } from '../../../../game/storm/simulation/step-fight';
import { Playback } from '../../../engine/fight/playback';
import { Emitter } from '../../../platform/emitter';
import type { Play } from '../../../ui/app';

/** One match as it is being played: the simulation and its clock. */
export class FightSession implements Play {
  readonly fight: Fight;
  readonly playback: Playback<readonly InputFrame[]>;
  /** After every tick, with its events. */
  readonly ticked = new Emitter<readonly FightEvent[]>();

  constructor(setup: FightSetup, takeCommands: (fight: Fight) => readonly InputFrame[]) {
    const fight = createFight(setup);
    this.fight = fight;
    this.playback = new Playback(
      () => takeCommands(fight),
      (commands) => this.ticked.emit(stepFight(fight, commands)),
    );
  }

  describe(): Record<string, string | number> {
    const { setup, tick, phase, phaseTick, round, fighters } = this.fight;
    return {
      seed: setup.seed,
      tick,
      phase: `${phase} +${phaseTick}`,
      round,
      fighters: fighters.length,
      hash: hashState(summarise(this.fight)),
    };
  }

  snapshot() {
    return { setup: this.fight.setup, state: summarise(this.fight) };
  }
}
