import { RUN_SECTION } from '../../game/run/run-section';
import type { ModeManifest } from '../shell/mode';
import { RUN_ACTIONS } from './controls';

export const RUN_MANIFEST: ModeManifest = {
  id: 'run',
  actions: RUN_ACTIONS,
  section: RUN_SECTION,
  load: () => import('./run-mode'),
};
