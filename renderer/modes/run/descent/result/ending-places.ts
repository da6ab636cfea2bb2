// Where figures stand in the endings' pictures, which are baked to the same measures. x is from the middle.
import { gripOf, type Stance } from '../parts/stances';

/** Of the whole picture, from its left. */
export const MIDDLE = 640;
/** The top of the empty reel that the fighter is left on. */
export const LONELY_Y = 566;
/** The fighter, on the cushion of the Seamstress's stool. */
export const HEIR = { x: -106, y: 476, unit: 1.1, facing: 1, stance: 'bearing' } as const;

/** Where a figure's feet are, and the length of one of its sheet units. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly unit: number;
}

export interface Mark extends Place {
  readonly facing: 1 | -1;
  readonly stance: Stance;
  /** How high it has bounced above its place. */
  readonly lift?: number;
}

/** Where the thread is sewn down to the quilt, and the haulers take hold of it. */
export const LAST_STITCH = [-236, 376] as const;

/** One behind another along the ridge, each nearer to us than the last. */
export const HAULERS: readonly Mark[] = [
  { x: -282, y: 392, unit: 0.38, facing: 1, stance: 'hauling' },
  { x: -352, y: 392, unit: 0.41, facing: 1, stance: 'heaving' },
  { x: -418, y: 398, unit: 0.44, facing: 1, stance: 'hauling' },
  { x: -492, y: 404, unit: 0.47, facing: 1, stance: 'heaving' },
  { x: -558, y: 418, unit: 0.5, facing: 1, stance: 'hauling' },
];

export function handOf({ x, y, unit, facing, stance }: Mark): [x: number, y: number] {
  const [across, down] = gripOf(stance);
  return [x + across * unit * facing, y + down * unit];
}

/** The skyline of the nearest hill on the morning after. */
// biome-ignore format: it is one line
export const BROW = { crest: [[-900, 600], [-310, 552], [220, 622], [620, 590], [900, 620]] } as const;

/** The fighter, on that hill, with the end of the thread. */
export const HERO: Mark = { x: -310, y: 604, unit: 0.86, facing: 1, stance: 'bearing' };

/** Close about the fighter, and all of a size. The first are filled first. */
export const REVELLERS: readonly Mark[] = [
  { x: -182, y: 596, unit: 0.5, facing: -1, stance: 'cheering' },
  { x: -428, y: 584, unit: 0.48, facing: 1, stance: 'cheering' },
  { x: -512, y: 596, unit: 0.5, facing: 1, stance: 'standing' },
  { x: -102, y: 612, unit: 0.52, facing: -1, stance: 'cheering' },
  { x: -574, y: 626, unit: 0.54, facing: 1, stance: 'cheering' },
];
