import { faBurst } from '@fortawesome/free-solid-svg-icons/faBurst';
import { faCrosshairs } from '@fortawesome/free-solid-svg-icons/faCrosshairs';
import { faCrown } from '@fortawesome/free-solid-svg-icons/faCrown';
import { faPlay } from '@fortawesome/free-solid-svg-icons/faPlay';
import { faStairs } from '@fortawesome/free-solid-svg-icons/faStairs';
import { LAST_SHIFT_LEVEL } from '../../../game/run/content/fighters/final-boss';
import { DESCENT_SECTION } from '../../../game/run/descent/progress/descent-section';
import { RUN_SECTION } from '../../../game/run/progress/run-section';
import { PALETTE } from '../../engine/graphics/palette';
import type { ModeManifest } from '../../shell/mode';
import banner from './descent/baked/camp/banner.webp';
import { RUN_ACTIONS, RUN_HELP } from './input/controls';

export const RUN_MANIFEST: ModeManifest = {
  id: 'run',
  actions: RUN_ACTIONS,
  help: RUN_HELP,
  sections: [RUN_SECTION, DESCENT_SECTION],
  entries: [
    { id: 'play', label: 'Play', hint: 'Start a run', icon: faPlay },
    {
      id: 'descent',
      label: 'Descent',
      hint: 'Three acts, one life',
      icon: faStairs,
      picture: banner,
    },
    {
      id: 'lastShift',
      label: 'Last Shift',
      hint: 'Face the final boss',
      icon: faCrown,
      fromLevel: LAST_SHIFT_LEVEL,
    },
    { id: 'training', label: 'Training', hint: 'Practice, Daily, replays', icon: faCrosshairs },
  ],
  load: () => import('./run-mode'),
  preload: async (onProgress) => (await import('./art/portrait')).preloadPortraits(onProgress),
  soundtrack: {
    label: 'Run',
    colour: PALETTE.cyan,
    load: async () => (await import('./sound/tracks/tracks')).RUN_TRACKS,
  },
  topHud: '.top-bar, .dock .enemy, .battle-vitals, .battle-relics',
  dropped: {
    kind: 'replay',
    load: async () => (await import('./replays/replay-import')).ReplayImport,
  },
  workbench: {
    kind: 'pattern',
    entry: { id: 'patterns', label: 'Patterns', hint: 'BulletML, for Run', icon: faBurst },
    load: () => import('./workshop/pattern-bench'),
  },
};
