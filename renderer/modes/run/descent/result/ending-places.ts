// Where figures stand in the endings' pictures, which are baked to the same measures. x is from the middle.

/** Of the whole picture, from its left. */
export const MIDDLE = 640;
/** The top of the empty reel that the fighter is left on. */
export const LONELY_Y = 566;
/** The cushion of the Seamstress's stool. */
export const STOOL_Y = 408;
/** Whoever sits on it: where, and the length of one of its sheet units. */
export const SITTER = { x: -14, unit: 1.62 } as const;
/** The great needle: how far its eye is above the sitter's fist, and its lean in radians. */
export const NEEDLE = { x: 107, y: 311, eye: 150, lean: 0.2 } as const;
/** The edge of the cloth: where it starts and ends, and how far apart it is held. */
export const HEM = { nearest: 150, furthest: 840, grip: 114 } as const;

/** It falls away from the stool, and sags between one pair of hands and the next. */
export function hemY(x: number): number {
  const out = x - HEM.nearest;
  return 474 + out * 0.13 + Math.cos((out / HEM.grip) * Math.PI) ** 4 * 17;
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

/** Where its hands meet the cloth. */
export function holderPlace(index: number): Place {
  const { side, file, rank } = fileOf(index, 4);
  const x = HEM.nearest + (file + 0.5 + rank / 2) * HEM.grip;
  return { x: side * x, y: hemY(x) - rank * 30, unit: 0.8 + file * 0.06 - rank * 0.06, rank };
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
