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
  readonly room: 'measuring' | 'cutting' | 'sewing';
  readonly face: Part;
  /** How she holds her mouth while she works. */
  readonly mouth: Part;
  readonly light: Rgb;
  /** How she leans her head, in radians. */
  readonly tilt: number;
}

export type SeamstressBearing = Bearing<SeamstressLook>;

export const SEAMSTRESS_LOOKS: readonly SeamstressLook[] = [
  {
    room: 'measuring',
    face: parts.whole,
    mouth: parts.lips,
    frenzy: 0,
    light: PALE_THREAD,
    tilt: 0.08,
  },
  {
    room: 'cutting',
    face: parts.frayed,
    mouth: parts.snarl,
    frenzy: 0.5,
    light: rgb('#f8a4ec'),
    tilt: 0.12,
  },
  {
    room: 'sewing',
    face: parts.unravelled,
    mouth: parts.snarl,
    frenzy: 1,
    light: BLUSH,
    tilt: -0.13,
  },
];
