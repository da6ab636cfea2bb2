import { SEAMSTRESS_ATLAS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import type { Picture } from '../kit/picture';
import { AIR } from '../stage/air';
import { atlas, room } from '../stage/pictures';
import { collar, shoulders } from './collar';
import { face, iris, lids, mouth, sockets } from './face';
import { blade, dart, goldBead, pearl } from './findings';
import { flungHand, harpHand, needleHand, pinchHand } from './forearms';
import { flare, roller, upright } from './frame';
import { mane } from './hair';
import { halfHeart } from './heart';
import type { Wear } from './materials';
import { button, cross, cushion, eyelet, glint, pleat, tape, thread } from './notions';
import { allyReel, seam } from './seam';
import { upperArm } from './sleeves';

const seamAt = (wear: Wear): Picture => ({
  ...room(() => seam(wear), WHOLE_ROOM_BOX),
  density: 1.3,
  quality: 0.76,
});

export const PICTURES: Record<string, Picture> = {
  measuring: seamAt(0),
  cutting: seamAt(1),
  sewing: seamAt(2),
  seamstress: {
    ...atlas(SEAMSTRESS_ATLAS, {
      ...AIR,
      whole: () => face(0),
      frayed: () => face(1),
      unravelled: () => face(2),
      lips: () => mouth(1.5, 4),
      cry: () => mouth(25, 2),
      snarl: () => mouth(14, -5),
      smile: () => mouth(0, -3),
      leftHeart: () => halfHeart(-1),
      rightHeart: () => halfHeart(1),
      reel: allyReel,
      ...{ mane, collar, shoulders, upperArm, flungHand, harpHand, needleHand, pinchHand },
      ...{ dart, goldBead, pearl },
      ...{ sockets, lids, iris, roller, upright, flare },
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
    quality: 0.8,
  },
};
