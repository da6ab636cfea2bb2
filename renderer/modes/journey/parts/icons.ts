import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import { faArrowDown } from '@fortawesome/free-solid-svg-icons/faArrowDown';
import { faArrowUp } from '@fortawesome/free-solid-svg-icons/faArrowUp';
import { faBolt } from '@fortawesome/free-solid-svg-icons/faBolt';
import { faBriefcaseMedical } from '@fortawesome/free-solid-svg-icons/faBriefcaseMedical';
import { faBurst } from '@fortawesome/free-solid-svg-icons/faBurst';
import { faCircleInfo } from '@fortawesome/free-solid-svg-icons/faCircleInfo';
import { faFire } from '@fortawesome/free-solid-svg-icons/faFire';
import { faFireFlameCurved } from '@fortawesome/free-solid-svg-icons/faFireFlameCurved';
import { faFlask } from '@fortawesome/free-solid-svg-icons/faFlask';
import { faGem } from '@fortawesome/free-solid-svg-icons/faGem';
import { faHandFist } from '@fortawesome/free-solid-svg-icons/faHandFist';
import { faHeart } from '@fortawesome/free-solid-svg-icons/faHeart';
import { faLock } from '@fortawesome/free-solid-svg-icons/faLock';
import { faShieldHalved } from '@fortawesome/free-solid-svg-icons/faShieldHalved';
import { faSpinner } from '@fortawesome/free-solid-svg-icons/faSpinner';
import { faSun } from '@fortawesome/free-solid-svg-icons/faSun';
import { faWandSparkles } from '@fortawesome/free-solid-svg-icons/faWandSparkles';
import { faWater } from '@fortawesome/free-solid-svg-icons/faWater';
import type { Status } from '../../../../game/journey/effect';
import type { ActionKind, Force, Technique } from '../../../../game/journey/technique';

export const ACTION_ICONS: Record<ActionKind, IconDefinition> = {
  attack: faHandFist,
  charge: faBolt,
  skill: faWandSparkles,
  item: faFlask,
  transform: faFireFlameCurved,
  guard: faShieldHalved,
};

const FORCE_ICONS: Record<Force, IconDefinition> = {
  strike: faHandFist,
  bolt: faBurst,
  beam: faWater,
  sun: faSun,
};

const STATUS_ICONS: Partial<Record<string, IconDefinition>> = {
  guarding: faShieldHalved,
  covering: faShieldHalved,
  shielded: faShieldHalved,
  burning: faFire,
  stunned: faSpinner,
  encased: faGem,
  sealed: faLock,
  mending: faHeart,
  gathering: faSun,
};

export function iconOf({ kind, blow, heals }: Technique): IconDefinition {
  if (blow) return FORCE_ICONS[blow.force];
  return heals ? faBriefcaseMedical : ACTION_ICONS[kind];
}

export function statusIcon({ id, worth }: Status): IconDefinition {
  return STATUS_ICONS[id] ?? (worth === 0 ? faCircleInfo : worth < 0 ? faArrowDown : faArrowUp);
}
