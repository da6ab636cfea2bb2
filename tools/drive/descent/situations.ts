// Runs that stand wherever a picture or a test wants them, without having been played there.

import { NO_ASSISTS } from '../../../game/core/assists';
import { freshSave, type Save } from '../../../game/profile/save';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { BOSSES } from '../../../game/run/descent/content/bestiary';
import { RELICS } from '../../../game/run/descent/content/relics/catalogue';
import type { Descent, MapNode, PlaceOf } from '../../../game/run/descent/descent';
import type { EndingId } from '../../../game/run/descent/progress/endings';
import { found } from '../../../game/run/descent/progress/inventory';
import { routesOf } from '../../../game/run/descent/progress/map';
import {
  changeDescent,
  changeProgress,
  closeDescent,
} from '../../../game/run/descent/progress/progress';
import {
  createDescent,
  endDescent,
  nextAct,
  plainRecipe,
} from '../../../game/run/descent/progress/travel';
import { RUN_SECTION } from '../../../game/run/progress/run-section';

/** At the gate of an act, from 0. */
export function atGate(act: number, seed = 1, changes: Partial<Descent> = {}): Descent {
  const above =
    act === 0 ? createDescent(ROSTER[2], plainRecipe(seed)) : nextAct(atGate(act - 1, seed));
  return { ...above, ...changes };
}

/** For each lower act, a seed whose second landing forks, and whose landings leave the boss in view. */
const FORKING_SEEDS: Record<number, number> = { 1: 8959, 2: 6820 };

/** One floor down, with most of the act's routes still open. */
export function atFirstFork(act: number, changes: Partial<Descent>): Descent {
  return atGate(act, FORKING_SEEDS[act], { ...changes, path: [1] });
}

function inBattleAt(descent: Descent, path: number[]): Descent {
  const place = {
    kind: 'battle' as const,
    assists: NO_ASSISTS,
    newShifts: [],
    trial: null,
    checkpoint: null,
  };
  return { ...descent, place, path };
}

/** In the act's first battle, which `node` may recast. */
export function atFoe(gate: Descent, node: Partial<MapNode> = {}): Descent {
  const [first, ...others] = gate.map;
  return inBattleAt({ ...gate, map: [{ ...first, ...node }, ...others] }, [first.id]);
}

export function atBoss(gate: Descent): Descent {
  return inBattleAt(
    gate,
    routesOf(gate.map)[0].map(({ id }) => id),
  );
}

const FRIENDS = ['blaster', 'little', 'mourner', 'rift', 'red-echo', 'jack', 'moth'];

const QUIET_RELICS = ['close-shave', 'dead-beat', 'tuning-fork', 'sticking-plaster', 'metronome'];

/** None of these draws anything over the bullets. */
export const quietRelics = () => QUIET_RELICS.map((id) => found(id, true));

/** About as many relics as a run has by then, with no curse among them. */
export function buildFor(act: number): Descent['relics'] {
  const blessings = RELICS.filter(({ family }) => family !== 'curse');
  return blessings
    .filter((_, index) => index % 7 < 1 + act)
    .map(({ id }, index) => found(id, index % 4 === 0));
}

/** A save in which a run has just ended at an act's boss, and been paid for. */
function endedSave(
  act: number,
  spared: string[],
  result: Pick<PlaceOf<'result'>, 'ending' | 'killer'>,
  before = freshSave([RUN_SECTION]),
): Save {
  const current = atBoss(atGate(act, 20 + act, { relics: buildFor(act) }));
  const end = (descent: Descent) => endDescent({ ...descent, spared }, result);
  return changeDescent(changeProgress(before, { current }), end);
}

export function wonSave(
  ending: EndingId,
  how: 'spared' | 'felled' = ending === 'loose-ends' ? 'felled' : 'spared',
): Save {
  const bossIds = BOSSES.map(({ fighter }) => fighter.id);
  const needle = how === 'spared' ? [...FRIENDS, ...bossIds.slice(-1)] : FRIENDS;
  const spared = { 'loose-ends': [], needle, 'whole-cloth': [...FRIENDS, ...bossIds] };
  return endedSave(2, spared[ending], { ending: how, killer: null });
}

export function killedSave(act: number, before?: Save): Save {
  const { fighter, boss } = BOSSES[act];
  const waveId = boss?.phases[1].movements[0].id ?? '';
  const killer = { foeId: fighter.id, eventId: null, waveId };
  return endedSave(act, FRIENDS.slice(0, 2), { ending: 'died', killer }, before);
}

/** At the camp after a win and a death, with guests at the fire and Shards to spend. */
export function veteranSave(): Save {
  return closeDescent(killedSave(1, wonSave('needle', 'felled')));
}
