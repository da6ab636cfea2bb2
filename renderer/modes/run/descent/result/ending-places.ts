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

/** The fighter, on the brow of the nearest hill. */
export const HERO: Mark = { x: -6, y: 600, unit: 0.98, facing: 1, stance: 'cheering' };

/** In knots, from the fighter's side out to the far hills. The first are filled first. */
export const REVELLERS: readonly Mark[] = [
  { x: 142, y: 606, unit: 0.56, facing: -1, stance: 'cheering' },
  { x: -146, y: 598, unit: 0.52, facing: 1, stance: 'leaping', lift: 20 },
  { x: 420, y: 626, unit: 0.62, facing: -1, stance: 'cheering' },
  { x: 236, y: 622, unit: 0.54, facing: -1, stance: 'leaping', lift: 56 },
  { x: -402, y: 664, unit: 0.74, facing: 1, stance: 'leaping' },
  { x: 512, y: 660, unit: 0.74, facing: -1, stance: 'cheering' },
  { x: -486, y: 636, unit: 0.62, facing: 1, stance: 'leaping', lift: 22 },
  { x: 316, y: 528, unit: 0.3, facing: 1, stance: 'leaping' },
  { x: -290, y: 524, unit: 0.3, facing: 1, stance: 'cheering' },
  { x: 566, y: 600, unit: 0.5, facing: -1, stance: 'leaping' },
  { x: -332, y: 514, unit: 0.28, facing: 1, stance: 'leaping' },
  { x: 354, y: 514, unit: 0.28, facing: -1, stance: 'cheering' },
  { x: -232, y: 630, unit: 0.54, facing: 1, stance: 'cheering' },
  { x: 500, y: 470, unit: 0.26, facing: -1, stance: 'cheering' },
  { x: -560, y: 460, unit: 0.26, facing: 1, stance: 'cheering' },
  { x: 542, y: 460, unit: 0.25, facing: -1, stance: 'leaping' },
];
