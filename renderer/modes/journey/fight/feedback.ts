import type { Fight, FightEvent } from '../../../../game/journey/fight';
import { isHarmful } from '../../../../game/journey/rules/holding';
import { isHeavy } from '../scene/reactions';
import type { SoundName } from '../sound/cues';

const PLAIN: Partial<Record<FightEvent['kind'], SoundName>> = {
  wounded: 'thud',
  healed: 'heal',
  revived: 'heal',
  woundUp: 'warning',
  fell: 'fall',
};

export function soundOf(fight: Fight, event: FightEvent): SoundName | undefined {
  if (event.kind === 'gained') return isHarmful(event.status) ? 'curse' : 'blessing';
  if (event.kind !== 'hit') return PLAIN[event.kind];
  if (event.verdict === 'avoided' || event.verdict === 'resisted') return 'turnedAside';
  return isHeavy(fight, event) ? 'heavyThud' : 'thud';
}
