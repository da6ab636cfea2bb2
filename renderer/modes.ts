import { DUEL_MANIFEST } from './duel/manifest';
import { JOURNEY_MANIFEST } from './journey/manifest';
import { RUN_MANIFEST } from './run/manifest';
import type { ModeManifest } from './shell/mode';
import { STORM_MANIFEST } from './storm/manifest';

/** The one list of modes. The first is the main game, and the rest are its Realms. */
export const MODES: readonly ModeManifest[] = [
  RUN_MANIFEST,
  STORM_MANIFEST,
  DUEL_MANIFEST,
  JOURNEY_MANIFEST,
];
