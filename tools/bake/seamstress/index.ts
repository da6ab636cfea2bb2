import { SEAMSTRESS_ATLAS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import type { Picture } from '../kit/picture';
import { AIR } from '../stage/air';
import { atlas, room } from '../stage/pictures';
import { blade, dart, goldBead, pearl } from './findings';
import { flare, roller, streak, upright } from './frame';
import { halfHeart } from './heart';
import { needleBar, sewingMachine, spindle, wheel, wheelStand } from './machines';
import { arm, needleArm, shoulder } from './mannequin';
import { mantle, standingCollar } from './mantle';
import { brows, grin, mask, pupil, sewnLips, shutEyes } from './mask';
import { button, cross, cushion, eyelet, glint, pleat, tape, thread } from './notions';
import { allyReel, seam } from './seam';
import { streamingHair, wildMane } from './tresses';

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
      reel: allyReel,
      ...{ pupil, sewnLips, shutEyes, streamingHair, wildMane, arm, shoulder },
      ...{ needleBar, sewingMachine, spindle, wheel, wheelStand },
      ...{ dart, goldBead, pearl },
      ...{ roller, upright, flare, streak },
      ...{ needleArm, mantle, standingCollar },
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
