import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import { FAMILY_LOOKS } from './family-looks';

export function hueOf(relicId: string): string {
  return FAMILY_LOOKS[relicById(relicId).family].colour;
}
