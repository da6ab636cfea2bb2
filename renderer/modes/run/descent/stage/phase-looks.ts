import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { type Part, slice } from './atlas';
import { ORGANIST_ATLAS, TUFT_SLICES } from './parts';
import type { StageArt } from './stage-art';

const { parts } = ORGANIST_ATLAS;

export interface PhaseLook {
  readonly room: keyof StageArt;
  /** How far the room is drawn towards cold colours, against which he stands out. */
  readonly chill: number;
  readonly skull: Part;
  readonly tuft: readonly Part[];
  /** How far his mane reaches, and how restless all of him is. */
  readonly maneSize: number;
  readonly frenzy: number;
  /** The light on his coat, on his wrists and on his fingertips. */
  readonly cloth: Rgb;
  readonly wrists: Rgb;
  readonly fingertips: Rgb;
  readonly air: Rgb;
  readonly dust: Rgb;
  readonly wearsWig: boolean;
  /** He has a second pair of hands, and the window's glass hangs about him. */
  readonly isSpectral: boolean;
}

export const PHASE_LOOKS: readonly PhaseLook[] = [
  {
    room: 'prelude',
    chill: 0,
    skull: parts.composed,
    tuft: slice(parts.tuft, TUFT_SLICES),
    maneSize: 0.86,
    frenzy: 0,
    cloth: rgb('#ffffff'),
    wrists: rgb('#d0d8dc'),
    fingertips: rgb('#fffaf0'),
    air: rgb('#3ac8b8'),
    dust: rgb('#8dffd9'),
    wearsWig: true,
    isSpectral: false,
  },
  {
    room: 'fugue',
    chill: 0.95,
    skull: parts.cracked,
    tuft: slice(parts.wildTuft, TUFT_SLICES),
    maneSize: 1.12,
    frenzy: 0.6,
    cloth: rgb('#fff0f8'),
    wrists: rgb('#dcd8e4'),
    fingertips: rgb('#fff0dc'),
    air: rgb('#3a78d8'),
    dust: rgb('#ff9a6a'),
    wearsWig: false,
    isSpectral: false,
  },
  {
    room: 'requiem',
    chill: 0.35,
    skull: parts.burning,
    tuft: slice(parts.flameTuft, TUFT_SLICES),
    maneSize: 1.14,
    frenzy: 1,
    cloth: rgb('#d0a0d8'),
    wrists: rgb('#c8b4c4'),
    fingertips: rgb('#ffe8c8'),
    air: rgb('#c02848'),
    dust: rgb('#ff7a40'),
    wearsWig: false,
    isSpectral: true,
  },
];
