import type { Picture } from '../kit/picture';
import { spritePictures } from '../map/sprite-picture';
import { minderTriumphant, seamstressTriumphant } from './bosses';
import { playgroundHall, seamHall } from './halls';
import { looseEnds } from './loose-ends';
import { needleAsleep, needleGone } from './needle';
import { scrap } from './scraps';
import { wholeCloth } from './whole-cloth';

const QUALITY = 0.78;

const pictures = spritePictures('result', {
  'hall-playground': [playgroundHall, 1.3],
  'hall-seam': [seamHall, 1.2],
  minder: [minderTriumphant, 1.4],
  seamstress: [seamstressTriumphant, 1.4],
  'loose-ends': [looseEnds, 1.5],
  'scrap-spires': [() => scrap(0), 1],
  'scrap-swords': [() => scrap(1), 1],
  'scrap-shadows': [() => scrap(2), 1.3],
  'scrap-road': [() => scrap(3), 1.3],
  'needle-asleep': [needleAsleep, 1.4],
  'needle-gone': [needleGone, 1.2],
  'whole-cloth': [wholeCloth, 1.5],
});

export const PICTURES: Record<string, Picture> = Object.fromEntries(
  Object.entries(pictures).map(([name, picture]) => [name, { ...picture, quality: QUALITY }]),
);
