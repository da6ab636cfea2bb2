import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { type Part, slice } from '../stage/atlas';
import type { Bearing, PhaseLook } from '../stage/bearing';
import { CLUTCHING_HAND, type HandPose, RAISED_HAND } from './hand-poses';
import { MANE_SLICES, ORGANIST_ATLAS } from './parts';

const { parts } = ORGANIST_ATLAS;

export interface OrganistLook extends PhaseLook {
  readonly room: 'prelude' | 'fugue' | 'requiem';
  readonly skull: Part;
  /** Its right half. */
  readonly mane: readonly Part[];
  readonly dust: Rgb;
  /** How he cocks his head, in radians. */
  readonly tilt: number;
  /** The hand that conducts, and what it holds, placed from its wrist. It spins in radians a second. */
  readonly flourish: HandPose;
  readonly held: { part: Part; x: number; y: number; angle: number; flicker: number; spin: number };
}

export type OrganistBearing = Bearing<OrganistLook>;

export const ORGANIST_LOOKS: readonly OrganistLook[] = [
  {
    room: 'prelude',
    skull: parts.composed,
    mane: slice(parts.groomedMane, MANE_SLICES),
    frenzy: 0,
    dust: rgb('#8dffd9'),
    tilt: 0.15,
    flourish: RAISED_HAND,
    held: { part: parts.round, x: -20, y: -66, angle: 0, flicker: 0, spin: -0.5 },
  },
  {
    room: 'fugue',
    skull: parts.cracked,
    mane: slice(parts.wildMane, MANE_SLICES),
    frenzy: 0.6,
    dust: rgb('#a8e8ff'),
    tilt: -0.15,
    flourish: CLUTCHING_HAND,
    held: { part: parts.thunderball, x: 0, y: -94, angle: 0, flicker: 0.06, spin: 0 },
  },
  {
    room: 'requiem',
    skull: parts.burning,
    mane: slice(parts.burningMane, MANE_SLICES),
    frenzy: 1,
    dust: rgb('#ffa050'),
    tilt: 0.17,
    flourish: RAISED_HAND,
    held: { part: parts.wildfire, x: -22, y: -80, angle: -0.12, flicker: 0.07, spin: 0 },
  },
];
