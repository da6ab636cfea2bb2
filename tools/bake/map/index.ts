import type { ActId } from '../../../game/run/descent/act';
import type { ActMapPiece } from '../../../renderer/modes/run/descent/parts/sprite-boxes';
import { flame } from '../kit/bones';
import { at, H } from '../kit/paint';
import { CYAN } from '../kit/palette';
import type { ActMap } from './act-map';
import { OSSUARY_MAP } from './ossuary';
import { PLAYGROUND_MAP } from './playground';
import { SEAM_MAP } from './seam';
import { fury, hazard, here, riddle, soul } from './signs';
import { spritePictures } from './sprite-picture';

/** Shown at under half its size, a picture is read from a blurred copy. This stays just clear. */
const SHARP = 1.9;
const DENSITIES: Partial<Record<ActMapPiece, number>> = {
  backdrop: 1.5,
  brink: 1.5,
  fog: 0.6,
};

/** The Organist is drawn at about twice the size that he is shown at. */
const SHRUNK: Record<string, number> = {
  'ossuary-loft': SHARP * 0.56,
  'ossuary-head': SHARP * 0.7,
  'ossuary-hand': SHARP * 0.52,
};

/** Flat, bright paint takes more squeezing than the Ossuary's gloom does. */
const QUALITIES: Record<ActId, number> = { ossuary: 0.86, playground: 0.74, seam: 0.74 };

const MAPS: Record<ActId, ActMap> = {
  ossuary: OSSUARY_MAP,
  playground: PLAYGROUND_MAP,
  seam: SEAM_MAP,
};

const actDrawings = Object.entries(MAPS).flatMap(([actId, map]) =>
  // A brink is drawn where it lies on the screen, and placed by its foot.
  Object.entries({ ...map, brink: () => at(0, -H, 0, 1, map.brink) }).map(([piece, draw]) => [
    `${actId}-${piece}`,
    [
      draw,
      SHRUNK[`${actId}-${piece}`] ?? DENSITIES[piece as ActMapPiece] ?? SHARP,
      QUALITIES[actId as ActId],
    ],
  ]),
);

export const PICTURES = spritePictures('map', {
  ...Object.fromEntries(actDrawings),
  riddle: [riddle, SHARP],
  soul: [soul, SHARP],
  here: [here, SHARP],
  fury: [fury, SHARP],
  hazard: [hazard, SHARP],
  'fire-ember': [() => flame(0, 0, 10), 2],
  'fire-green': [() => flame(0, 0, 10, '#3ff09a', '#eaffd9'), 3.5],
  'fire-soul': [() => flame(0, 0, 10, CYAN, '#ffffff'), 2],
});
