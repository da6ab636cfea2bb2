import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import { faBomb } from '@fortawesome/free-solid-svg-icons/faBomb';
import { faFireFlameCurved } from '@fortawesome/free-solid-svg-icons/faFireFlameCurved';
import { faHandFist } from '@fortawesome/free-solid-svg-icons/faHandFist';
import { faHeart } from '@fortawesome/free-solid-svg-icons/faHeart';
import { faMeteor } from '@fortawesome/free-solid-svg-icons/faMeteor';
import { faShieldHalved } from '@fortawesome/free-solid-svg-icons/faShieldHalved';
import { faStar } from '@fortawesome/free-solid-svg-icons/faStar';
import { faSun } from '@fortawesome/free-solid-svg-icons/faSun';
import { Color } from 'three';
import { Icon } from '../../../ui/icon';
import { costumeOf } from '../costumes/costumes';

const ROLE_ICONS: Partial<Record<string, IconDefinition>> = {
  Healer: faHeart,
  Guardian: faShieldHalved,
  Beacon: faSun,
  Duellist: faHandFist,
  Saboteur: faBomb,
  Artillery: faMeteor,
  Form: faFireFlameCurved,
};

/** What someone is for, in the colour of their ki. */
export function Crest({ costumeId, part }: { costumeId: string; part: string }) {
  return (
    <span class="j-crest" style={{ '--crest': new Color(costumeOf(costumeId).ki).getStyle() }}>
      <Icon of={ROLE_ICONS[part] ?? faStar} />
    </span>
  );
}
