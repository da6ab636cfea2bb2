import { NO_INPUT } from '../../../core/input-frame';
import { type Result, type Simulation, stampEvents } from '../../../core/simulation';
import { cloneState, copyState } from '../../simulation/clone';
import { hashCombat } from '../../simulation/simulation';
import type { Battle, BattleEvent, BattleSetup, BattleStep } from '../battle';
import { stepBattle } from '../rules/step-battle';
import { createBattle } from './create-battle';

const RESULTS: Partial<Record<BattleStep['kind'], Result>> = {
  won: 'won',
  spared: 'won',
  lost: 'lost',
};

/** Makes one battle the same as another with the same setup. */
export function copyBattle(from: Battle, to: Battle): void {
  copyState(from.state, to.state);
  to.state.dare = from.state.dare && { ...from.state.dare };
}

export const BATTLE_SIMULATION: Simulation<BattleSetup, Battle, BattleEvent> = {
  rulesVersion: 5,
  create: createBattle,
  step(battle, [input = NO_INPUT]) {
    const events = stepBattle(battle, input);
    return stampEvents(battle.state.tick, events);
  },
  clone(battle) {
    const state = cloneState(battle.state);
    return { ...battle, state: { ...state, dare: state.dare && { ...state.dare } }, events: [] };
  },
  hash: hashCombat,
  result: ({ state }) => RESULTS[state.step.kind] ?? null,
  isUnderWay: ({ state }) => state.step.kind !== 'intro' && !RESULTS[state.step.kind],
  isSlowMotion: () => false,
};
