import type { Picture } from '../kit/picture';
import { spritePictures } from '../map/sprite-picture';
import { minderTriumphant, seamstressTriumphant } from './bosses';
import { playgroundHall, seamHall } from './halls';
import { island } from './islands';
import { looseEnds } from './loose-ends';
import { needleAsleep, needleGone } from './needle';
import { wholeCloth } from './whole-cloth';

const QUALITY = 0.78;

const pictures = spritePictures('result', {
  'hall-playground': [playgroundHall, 1.3],
  'hall-seam': [seamHall, 1.2],
  minder: [minderTriumphant, 1.4],
  seamstress: [seamstressTriumphant, 1.4],
  'loose-ends': [looseEnds, 1.4],
  'island-spires': [() => island(0), 2.2],
  'island-swords': [() => island(1), 1.3],
  'island-shadows': [() => island(2), 0.8],
  'island-road': [() => island(3), 0.7],
  'needle-asleep': [needleAsleep, 1.5],
  'needle-gone': [needleGone, 1.2],
  'whole-cloth': [wholeCloth, 1.5],
});

export const PICTURES: Record<string, Picture> = Object.fromEntries(
  Object.entries(pictures).map(([name, picture]) => [name, { ...picture, quality: QUALITY }]),
);
