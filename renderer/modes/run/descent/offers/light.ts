import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import { hueOf } from '../relics/relic-looks';

/** Gold turns to mud as it fades, so it is cast as amber. */
const AMBER = '#ff9436';

/** The colour that a relic's shrine throws on the room. */
export function lightOf(relicId: string): string {
  return relicById(relicId).family === 'tempo' ? AMBER : hueOf(relicId);
}
