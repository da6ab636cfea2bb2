import type { Picture } from '../kit/picture';
import { spritePictures } from '../map/sprite-picture';
import { banner } from './banner';
import { blaze, camp } from './camp';
import { fallen, felled, outplayed, spared } from './endings';

export const PICTURES: Record<string, Picture> = {
  ...spritePictures('camp', {
    camp: [camp, 1.5],
    blaze: [blaze, 2],
    fallen: [fallen, 1.5],
    outplayed: [outplayed, 1.5],
    felled: [felled, 1.5],
    spared: [spared, 1.5],
  }),
  banner: { box: [0, 0, 400, 80], density: 3, draw: banner },
};
