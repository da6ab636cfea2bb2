import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import type { Part } from '../stage/atlas';
import type { Bearing, PhaseLook } from '../stage/bearing';
import { MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

export interface MinderLook extends PhaseLook {
  readonly room: 'playtime' | 'manners' | 'bedtime';
  readonly face: Part;
  /** What hangs beside her face: the outer pair, and the inner. */
  readonly curls: readonly [Part, Part];
  /** What her raised hand dangles, and how far round it hangs, in radians. */
  readonly held: Part;
  readonly heldTurn: number;
  /** How she cocks her head, in radians, and how far her left lid has stuck down. */
  readonly tilt: number;
  readonly droop: number;
  /** The light that falls on her. */
  readonly light: Rgb;
  readonly dust: Rgb;
}

export type MinderBearing = Bearing<MinderLook>;

export const MINDER_LOOKS: readonly MinderLook[] = [
  {
    room: 'playtime',
    face: parts.crazed,
    curls: [parts.ringlet, parts.ringlet],
    held: parts.handbell,
    heldTurn: 0,
    frenzy: 0,
    tilt: -0.11,
    droop: 0,
    light: rgb('#ffffff'),
    dust: rgb('#ffd8a0'),
  },
  {
    room: 'manners',
    face: parts.chipped,
    curls: [parts.spring, parts.ringlet],
    held: parts.bear,
    heldTurn: Math.PI - 0.3,
    frenzy: 0.5,
    tilt: 0.12,
    droop: 0,
    light: rgb('#ffe4e0'),
    dust: rgb('#ff8060'),
  },
  {
    room: 'bedtime',
    face: parts.broken,
    curls: [parts.spring, parts.spring],
    held: parts.nightLight,
    heldTurn: 0,
    frenzy: 1,
    tilt: 0.22,
    droop: 0.5,
    light: rgb('#d8d0ff'),
    dust: rgb('#ffe0a0'),
  },
];
