// Where figures stand in the endings' pictures, which are baked to the same measures. x is from the middle.

/** Of the whole picture, from its left. */
export const MIDDLE = 640;
/** The top of the empty reel that the fighter is left on. */
export const LONELY_Y = 512;
/** The cushion of the Seamstress's stool. */
export const STOOL_Y = 326;
/** Where the thread passes through the great needle. */
export const EYE = { x: 92, y: 176 } as const;
/** The edge of the cloth that hangs from it: where it starts and ends, and how far apart it is held. */
export const HEM = { nearest: 110, furthest: 840, grip: 84 } as const;

/** It falls away from the stool, and sags between one pair of hands and the next. */
export function hemY(x: number): number {
  const out = x - HEM.nearest;
  return 408 + out * 0.17 + Math.abs(Math.cos((out / HEM.grip) * Math.PI)) * 13;
}

/** Where a figure's feet are, and how tall it is drawn. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly size: number;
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

/** Behind the cloth, which comes up to its hands. */
export function holderPlace(index: number): Place {
  const { side, file, rank } = fileOf(index, 6);
  const x = HEM.nearest + (file + 0.5 + rank / 2) * HEM.grip;
  const size = 150 + file * 6 - rank * 14;
  return { x: side * x, y: hemY(x) + size * 0.2 - rank * 34, size };
}

/** On the quilt, in two staggered rows. */
export function revellerPlace(index: number): Place {
  const { side, file, rank } = fileOf(index, 7);
  const isNear = (file + rank) % 2 === 1;
  return {
    x: side * (128 + file * 76),
    y: (isNear ? 610 : 566) + file * 3 - rank * 8,
    size: isNear ? 152 : 130,
  };
}
