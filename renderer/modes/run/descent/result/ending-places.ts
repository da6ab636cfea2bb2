// Where figures stand in the endings' pictures, which are baked to the same measures. x is from the middle.
import { gripOf, type Stance } from '../parts/stances';

/** Of the whole picture, from its left. */
export const MIDDLE = 640;
/** The top of the empty reel that the fighter is left on. */
export const LONELY_Y = 566;
/** The fighter, on the cushion of the Seamstress's stool. */
export const HEIR = { x: 0, y: 484, unit: 0.98, facing: -1, stance: 'bearing' } as const;

/** Somebody with a hand on something. */
interface Holder extends Omit<Place, 'rank'> {
  readonly facing: 1 | -1;
  readonly stance: Stance;
}

/** Each stands on a reel, with a cord to the quilt's hem at `tie`. The first are filled first. */
export const HAULERS = [
  { x: -384, y: 362, unit: 0.5, facing: 1, stance: 'hauling', tie: [-290, 408] },
  { x: 556, y: 644, unit: 0.56, facing: -1, stance: 'hauling', tie: [384, 616] },
  { x: -534, y: 398, unit: 0.56, facing: 1, stance: 'heaving', tie: [-430, 432] },
  { x: -520, y: 636, unit: 0.62, facing: -1, stance: 'towing', tie: [-384, 616] },
  { x: -262, y: 344, unit: 0.4, facing: -1, stance: 'towing', tie: [-160, 428] },
] as const satisfies readonly (Holder & { tie: unknown })[];

export function handOf({ x, y, unit, facing, stance }: Holder): [x: number, y: number] {
  const [across, down] = gripOf(stance);
  return [x + across * unit * facing, y + down * unit];
}

/** Where a figure is, and the length of one of its sheet units. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly unit: number;
  /** 0 is the front of a crowd. */
  readonly rank: number;
}

/** A crowd fills out from the middle, a side at a time, and then begins a rank further back. */
function fileOf(index: number, filesToSide: number) {
  const pair = Math.floor(index / 2);
  return {
    side: index % 2 ? 1 : -1,
    file: pair % filesToSide,
    rank: Math.floor(pair / filesToSide),
  };
}

/** Where its feet meet the quilt. */
export function revellerPlace(index: number): Place {
  const { side, file, rank } = fileOf(index, 4);
  return {
    x: side * (146 + (file + (rank % 2) / 2) * 116),
    y: 622 + file * 4 - rank * 34,
    unit: 0.58 - rank * 0.06,
    rank,
  };
}
