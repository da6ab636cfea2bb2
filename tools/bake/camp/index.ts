import type { Picture } from '../kit/picture';
import { spritePictures } from '../map/sprite-picture';
import { banner } from './banner';
import { camp } from './camp';
import { seating } from './comforts';
import { grave, outplayed } from './downfall';
import { blaze, bonfire, hearth } from './fire';
import { hall, tapers } from './hall';
import { LIGHTS } from './nave';
import { plaque } from './plaque';

export const PICTURES: Record<string, Picture> = {
  ...spritePictures('camp', {
    camp: [camp, 1.5],
    seating: [seating, 1.5],
    bonfire: [bonfire, 2],
    hearth: [hearth, 2],
    blaze: [blaze, 2],
    'hall-blood': [() => hall(LIGHTS.blood), 1.3],
    'hall-peace': [() => hall(LIGHTS.peace), 1.3],
    tapers: [tapers, 1.5],
    grave: [grave, 1.5],
    outplayed: [outplayed, 1.5],
  }),
  plaque: { box: [-130, -120, 260, 360], density: 2, draw: plaque },
  banner: { box: [0, 0, 400, 80], density: 3, draw: banner },
};
