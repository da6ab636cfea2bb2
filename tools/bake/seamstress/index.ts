import { SEAMSTRESS_ATLAS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import type { Picture } from '../kit/picture';
import { AIR } from '../stage/air';
import { atlas, room } from '../stage/pictures';
import { blade, dart, goldBead, pearl } from './findings';
import { flare, roller, streak, upright } from './frame';
import { halo } from './halo';
import { halfHeart } from './heart';
import { hand } from './mannequin';
import { lining, mantle } from './mantle';
import { brows, grin, mask, pupil, sewnLips, shutEyes } from './mask';
import { button, cross, cushion, eyelet, glint, pleat, tape, thread } from './notions';
import { PEACOCK, SWAN_WHITE, storkBody, wing } from './plumage';
import { allyReel, seam } from './seam';
import { beakBlade, neckPlate, storkHead } from './storks';
import { wildMane } from './tresses';

export const PICTURES: Record<string, Picture> = {
  seam: { ...room(seam, WHOLE_ROOM_BOX), density: 1.1, quality: 0.7 },
  seamstress: {
    ...atlas(SEAMSTRESS_ATLAS, {
      ...AIR,
      whole: () => mask(0),
      frayed: () => mask(1),
      unravelled: () => mask(2),
      grin: () => grin(0),
      gape: () => grin(13),
      scowl: () => brows(false),
      sorrow: () => brows(true),
      leftHeart: () => halfHeart(-1),
      rightHeart: () => halfHeart(1),
      halo: () => halo(2),
      whiteWing: () => wing(SWAN_WHITE),
      whiteBody: () => storkBody(SWAN_WHITE),
      whitePlate: () => neckPlate(SWAN_WHITE),
      whiteHead: () => storkHead(SWAN_WHITE),
      tealWing: () => wing(PEACOCK),
      tealBody: () => storkBody(PEACOCK),
      tealPlate: () => neckPlate(PEACOCK),
      tealHead: () => storkHead(PEACOCK),
      reel: allyReel,
      ...{ pupil, sewnLips, shutEyes, wildMane, hand },
      ...{ dart, goldBead, pearl },
      ...{ roller, upright, flare, streak },
      ...{ lining, mantle, beakBlade },
      ...{
        blade,
        thread,
        cross,
        button,
        glint,
        tape,
        pleat,
        cushion,
        eyelet,
      },
    }),
    quality: 0.72,
  },
};
