// What there is to dodge in the Descent alone, short of its bosses and events.

import { NO_ASSISTS } from '../../../game/core/assists';
import type { Battle } from '../../../game/run/descent/battle';
import { atWaveStart } from '../../../game/run/descent/bots/solver';
import { ACTS } from '../../../game/run/descent/content/acts';
import { FIERCE_FORMS } from '../../../game/run/descent/content/foes/fierce-forms';
import { STRAYS } from '../../../game/run/descent/content/strays/catalogue';
import type { Pattern, Volley } from '../../../game/run/pattern';
import { NO_RANKS } from '../../../game/run/rules/upgrades';

export interface OwnWave {
  readonly act: number;
  readonly enemyId: string;
  readonly pattern: Pattern;
  /** A hazard or a signature, by itself. It is only ever met on top of another wave. */
  readonly isOverlay: boolean;
}

function alone(id: string, { name, volleys }: { name: string; volleys: readonly Volley[] }) {
  return { pattern: { id, name, volleys }, isOverlay: true };
}

export const OWN_WAVES: readonly OwnWave[] = ACTS.flatMap((each, act) => {
  const { id, fighters, natives, pairs, hazard } = each;
  const of = (enemyId: string, patterns: readonly Pattern[] = []) =>
    patterns.map((pattern) => ({ act, enemyId, pattern, isOverlay: false }));
  return [
    ...fighters.flatMap(({ fighter, waves }) => of(fighter.id, waves)),
    ...natives.flatMap(({ fighter }) => of(fighter.id, fighter.asEnemy.patterns)),
    ...of(natives[0].fighter.id, act === 0 ? STRAYS : []),
    ...pairs.flatMap(({ leadId, waves }) => of(leadId, waves)),
    ...fighters.flatMap(({ fighter: { id: enemyId } }) => {
      const form = FIERCE_FORMS[enemyId];
      return form ? { act, enemyId, ...alone(`fierce-${enemyId}`, form) } : [];
    }),
    { act, enemyId: natives[0].fighter.id, ...alone(`hazard-${id}`, hazard) },
  ];
});

/** No relics, and a fighter whose special is no help. */
export const PLAIN_SETUP = {
  playerId: 'dust',
  ranks: NO_RANKS,
  assists: NO_ASSISTS,
  maxHp: 40,
  relics: [],
  resolve: 0,
  shields: 0,
  marks: [],
  isFierce: false,
  hasHazard: false,
  allies: [],
  lastOpeningId: null,
};

/** Its first tick, as on the middle floors of its act. */
export function startOf({ act, enemyId, pattern }: OwnWave, seed: number): Battle {
  const where = { act, depth: 0, difficulty: ACTS[act].difficulty + 1 };
  const setup = { ...PLAIN_SETUP, ...where, kind: 'battle' as const, enemyId, seed, maxHp: 999 };
  return atWaveStart({ setup, pattern, isDared: false }, 1);
}
