import type { Kit } from '../kit';
import { akagiAtBay, renAtBay } from './bosses/defenders';
import { heron } from './bosses/heron';
import { ironKhan } from './bosses/iron-khan';
import { akagi } from './fighters/akagi';
import { genzo } from './fighters/genzo';
import { hayato } from './fighters/hayato';
import { isamu } from './fighters/isamu';
import { ren } from './fighters/ren';
import { suzu } from './fighters/suzu';
import { INVADERS, RAIDERS, RETAINERS } from './soldiers';

export const HEROES: readonly Kit[] = [ren, suzu, genzo, akagi, hayato, isamu];
export const BOSSES: readonly Kit[] = [ironKhan, heron, akagiAtBay, renAtBay];
export const KITS: readonly Kit[] = [...HEROES, ...INVADERS, ...RAIDERS, ...RETAINERS, ...BOSSES];

export function kitById(id: string): Kit {
  const kit = KITS.find((each) => each.id === id);
  if (!kit) throw new RangeError(`Storm has no fighter with the id "${id}"`);
  return kit;
}
