import { faWind } from '@fortawesome/free-solid-svg-icons/faWind';
import { STORM_SECTION } from '../../game/storm/storm-section';
import type { ModeManifest } from '../shell/mode';
import { STORM_ACTIONS } from './controls';

export const STORM_MANIFEST: ModeManifest = {
  id: 'storm',
  actions: STORM_ACTIONS,
  section: STORM_SECTION,
  entries: [{ id: 'storm', label: 'Storm', hint: 'Swords under the blossom', icon: faWind }],
  load: () => import('./storm-mode'),
};
