import type { Battle } from '../../../../../game/run/descent/battle';
import { patternOf } from '../../../../../game/run/descent/rules/waves';

/** The id of the movement that is being cued or dodged, or null between them. */
export function gameOf(battle: Battle): string | null {
  const { kind } = battle.state.step;
  return kind === 'cue' || kind === 'dodge' ? patternOf(battle).id : null;
}
