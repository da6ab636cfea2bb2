import { hashState } from '../../../../game/core/hash';
import type { Command } from '../../../../game/storm/command';
import type { MatchEvent } from '../../../../game/storm/events';
import type { Match, MatchSetup } from '../../../../game/storm/match';
import { createMatch, summarise } from '../../../../game/storm/simulation/create-match';
import { stepMatch } from '../../../../game/storm/simulation/step-match';
import { Playback } from '../../../engine/fight/playback';
import { Emitter } from '../../../platform/emitter';
import type { Play } from '../../../ui/app';

/** One match as it is being played: the simulation and its clock. */
export class FightSession implements Play {
  readonly match: Match;
  readonly playback: Playback<readonly Command[]>;
  /** After every tick, with its events. */
  readonly ticked = new Emitter<readonly MatchEvent[]>();

  constructor(setup: MatchSetup, takeCommands: (match: Match) => readonly Command[]) {
    const match = createMatch(setup);
    this.match = match;
    this.playback = new Playback(
      () => takeCommands(match),
      (commands) => this.ticked.emit(stepMatch(match, commands)),
    );
  }

  describe(): Record<string, string | number> {
    const { setup, tick, phase, phaseTick, round, fighters } = this.match;
    return {
      seed: setup.seed,
      tick,
      phase: `${phase} +${phaseTick}`,
      round,
      fighters: fighters.length,
      hash: hashState(summarise(this.match)),
    };
  }

  snapshot() {
    return { setup: this.match.setup, state: summarise(this.match) };
  }
}
