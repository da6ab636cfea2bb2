import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import type { Part } from '../stage/atlas';
import type { Bearing, PhaseLook } from '../stage/bearing';
import { SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

export const GOLD_THREAD = rgb('#ffd070');
export const PINK_THREAD = rgb('#ff5cb0');
const BLUSH = rgb('#ffc4e2');
export const PALE_THREAD = rgb('#c9b4ff');

export interface SeamstressLook extends PhaseLook {
  readonly room: 'seam';
  readonly face: Part;
  readonly light: Rgb;
  /** How she leans her head, in radians. */
  readonly tilt: number;
}

export type SeamstressBearing = Bearing<SeamstressLook>;

export const SEAMSTRESS_LOOKS: readonly SeamstressLook[] = [
  {
    room: 'seam',
    face: parts.whole,
    frenzy: 0,
    light: PALE_THREAD,
    tilt: 0.03,
  },
  {
    room: 'seam',
    face: parts.frayed,
    frenzy: 0.5,
    light: rgb('#f8a4ec'),
    tilt: 0.08,
  },
  {
    room: 'seam',
    face: parts.unravelled,
    frenzy: 1,
    light: BLUSH,
    tilt: -0.1,
  },
];
