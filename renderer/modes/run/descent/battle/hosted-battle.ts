import { assistsInUse } from '../../../../../game/core/assists';
import type { InputFrame } from '../../../../../game/core/input-frame';
import type { InputRun } from '../../../../../game/core/input-log';
import { checkpointOf, keepingPlace, resumption } from '../../../../../game/run/checkpoint';
import type { Battle, BattleEvent, BattleSetup } from '../../../../../game/run/descent/battle';
import type { Descent, PlaceOf } from '../../../../../game/run/descent/descent';
import { battleSetupOf, settleBattle } from '../../../../../game/run/descent/progress/battles';
import { changeDescent, withCheckpoint } from '../../../../../game/run/descent/progress/progress';
import { patternOf } from '../../../../../game/run/descent/rules/waves';
import { BATTLE_SIMULATION } from '../../../../../game/run/descent/simulation/simulation';
import { recordPatternsMet } from '../../../../../game/run/progress/records';
import { FightHost } from '../../../../engine/fight/fight-host';
import type { SaveKeeper } from '../../../../platform/save-keeper';
import { describeCombat, plainState } from '../../fight/hosted-fight';

/** The battle as `probeSoulShift()` gives it. */
export function battleSnapshotOf(battle: Battle, [inputs]: readonly (readonly InputRun[])[]) {
  const { setup, state } = battle;
  return { setup, inputs, state: plainState(state), hash: BATTLE_SIMULATION.hash(battle) };
}

/**
 * The battle of the node that the run is at, as far as it had got. It keeps the save up to date with
 * whatever matters, so that quitting neither loses nor undoes anything.
 */
export function hostBattle(
  saves: SaveKeeper,
  descent: Descent,
  place: PlaceOf<'battle'>,
  takeInput: () => InputFrame,
) {
  const resumed = resumption(BATTLE_SIMULATION, battleSetupOf(descent, place), place.checkpoint);
  const host = new FightHost<BattleSetup, Battle, BattleEvent>({
    simulation: BATTLE_SIMULATION,
    setup: resumed.setup,
    takeInputs: () => [takeInput()],
    describe: describeCombat,
    snapshot: battleSnapshotOf,
  });
  host.catchUp(resumed);

  const keep = () => {
    if (host.result) return;
    const checkpoint = checkpointOf(host.recorder, host.wasSlowed);
    const met = host.state.state.step.kind === 'dodge' ? [patternOf(host.state)] : [];
    saves.update((save) =>
      changeDescent(recordPatternsMet(save, met), (run) => withCheckpoint(run, checkpoint)),
    );
  };
  host.ticked.on(keepingPlace(keep));
  host.decided.on(() => {
    const assists = assistsInUse(place.assists, host.wasSlowed);
    saves.update((save) => changeDescent(save, (run) => settleBattle(run, host.state, assists)));
  });
  return { host, keep };
}

export type HostedBattle = ReturnType<typeof hostBattle>;
