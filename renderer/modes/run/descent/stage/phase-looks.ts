import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import type { Part } from './atlas';
import { ORGANIST_ATLAS } from './parts';
import type { StageArt } from './stage-art';

const { parts } = ORGANIST_ATLAS;

export interface PhaseLook {
  readonly room: keyof StageArt;
  readonly skull: Part;
  readonly tuft: Part;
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
  readonly hasGhostHands: boolean;
}

export const PHASE_LOOKS: readonly PhaseLook[] = [
  {
    room: 'prelude',
    skull: parts.composed,
    tuft: parts.tuft,
    maneSize: 0.86,
    frenzy: 0,
    cloth: rgb('#ffffff'),
    wrists: rgb('#b4c8d4'),
    fingertips: rgb('#fffaf0'),
    air: rgb('#3ac8b8'),
    dust: rgb('#8dffd9'),
    wearsWig: true,
    hasGhostHands: false,
  },
  {
    room: 'fugue',
    skull: parts.cracked,
    tuft: parts.wildTuft,
    maneSize: 1.12,
    frenzy: 0.6,
    cloth: rgb('#ffd8f0'),
    wrists: rgb('#d0acd0'),
    fingertips: rgb('#fff0dc'),
    air: rgb('#d8409a'),
    dust: rgb('#ff9a6a'),
    wearsWig: false,
    hasGhostHands: false,
  },
  {
    room: 'requiem',
    skull: parts.burning,
    tuft: parts.flameTuft,
    maneSize: 1.2,
    frenzy: 1,
    cloth: rgb('#a888c8'),
    wrists: rgb('#6a64a8'),
    fingertips: rgb('#ffc090'),
    air: rgb('#c02848'),
    dust: rgb('#ff7a40'),
    wearsWig: false,
    hasGhostHands: true,
  },
];
