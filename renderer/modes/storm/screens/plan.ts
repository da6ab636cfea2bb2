import type { RuleAssists } from '../../../../game/core/assists';
import type { Save } from '../../../../game/profile/save';
import type { Difficulty } from '../../../../game/storm/difficulty';
import type { FightSetup, MapId, Team } from '../../../../game/storm/fight';
import type { Kit } from '../../../../game/storm/kit';
import { firstFoes, TEAM_SIZE } from '../../../../game/storm/progress/progress';
import type { Source } from '../../../engine/input/input';

/** The choices made so far on the way to a fight. */
export interface Plan {
  readonly mode: 'duel' | 'battle';
  /** With two players: their devices, as they join. */
  readonly sources?: readonly Source[];
  readonly map?: MapId;
  readonly team?: Team;
  /** The player's fighter, and then the rival or the teammates. */
  readonly picks: readonly Kit[];
}

export function picksNeeded({ mode }: Plan): number {
  return mode === 'duel' ? 2 : TEAM_SIZE;
}

export function setupFor(
  save: Save,
  plan: Plan,
  rules: { difficulty: Difficulty; assists: RuleAssists; seed: number },
): FightSetup {
  const { mode, sources, map = 'castle', team = 'blue', picks } = plan;
  const entries = picks.map(({ id }, index) => ({
    kitId: id,
    seat: index === 0 || sources ? index : null,
  }));
  const sides =
    mode === 'duel'
      ? { own: entries.slice(0, 1), foes: entries.slice(1) }
      : { own: entries, foes: firstFoes(save, map, team, rules.seed) };
  return { ...rules, ...sides, mode, map, team };
}
