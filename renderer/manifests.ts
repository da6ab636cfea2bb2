import { DUEL_MANIFEST } from './modes/duel/manifest';
import { JOURNEY_MANIFEST } from './modes/journey/manifest';
import { RUN_MANIFEST } from './modes/run/manifest';
import { STORM_MANIFEST } from './modes/storm/manifest';
import type { ModeManifest } from './shell/mode';

/** The one list of modes. The first is the main game, and the rest are its Realms. */
export const MODES: readonly ModeManifest[] = [
  RUN_MANIFEST,
  STORM_MANIFEST,
  DUEL_MANIFEST,
  JOURNEY_MANIFEST,
];
