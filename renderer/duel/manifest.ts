import { faMoon } from '@fortawesome/free-solid-svg-icons/faMoon';
import { DUEL_SECTION } from '../../game/duel/duel-section';
import type { ModeManifest } from '../shell/mode';
import { DUEL_ACTIONS } from './controls';

export const DUEL_MANIFEST: ModeManifest = {
  id: 'duel',
  actions: DUEL_ACTIONS,
  section: DUEL_SECTION,
  entries: [{ id: 'duel', label: 'Duel', hint: 'Steel and shadow, side on', icon: faMoon }],
  load: () => import('./duel-mode'),
};
