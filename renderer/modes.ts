import { RUN_MANIFEST } from './run/manifest';
import type { ModeManifest } from './shell/mode';

/** The one list of modes. The first is the main game, which "Play" starts. */
export const MODES: readonly ModeManifest[] = [RUN_MANIFEST];
