// Runs that stand wherever a picture or a test wants them, without having been played there.

import { NO_ASSISTS } from '../../../game/core/assists';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import type { Descent, MapNode } from '../../../game/run/descent/descent';
import { routesOf } from '../../../game/run/descent/progress/map';
import { createDescent, nextAct, plainRecipe } from '../../../game/run/descent/progress/travel';

/** At the gate of an act, from 0. */
export function atGate(act: number, seed = 1, changes: Partial<Descent> = {}): Descent {
  const above =
    act === 0 ? createDescent(ROSTER[2], plainRecipe(seed)) : nextAct(atGate(act - 1, seed));
  return { ...above, ...changes };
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
