import type { Battle, BattleEvent } from '../../../../game/journey/battle';
import { isHarmful } from '../../../../game/journey/rules/holding';
import { isHeavy } from '../scene/reactions';
import type { SoundName } from '../sound/cues';

const PLAIN: Partial<Record<BattleEvent['kind'], SoundName>> = {
  wounded: 'thud',
  healed: 'heal',
  revived: 'heal',
  woundUp: 'warning',
  fell: 'fall',
};

export function soundOf(battle: Battle, event: BattleEvent): SoundName | undefined {
  if (event.kind === 'gained') return isHarmful(event.status) ? 'curse' : 'blessing';
  if (event.kind !== 'hit') return PLAIN[event.kind];
  if (event.verdict === 'avoided' || event.verdict === 'resisted') return 'turnedAside';
  return isHeavy(battle, event) ? 'heavyThud' : 'thud';
}
