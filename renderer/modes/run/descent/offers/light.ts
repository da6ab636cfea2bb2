import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { Family } from '../../../../../game/run/descent/relic';
import { hueOf } from '../relics/relic-looks';

/** As they fade, gold turns to mud and mint to grey, so each is cast as a stronger colour. */
const CASTS: Partial<Record<Family, string>> = { tempo: '#ff9436', keepsake: '#10f0b0' };

/** The colour that a relic's shrine throws on the room. */
export function lightOf(relicId: string): string {
  return CASTS[relicById(relicId).family] ?? hueOf(relicId);
}
