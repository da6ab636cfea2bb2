// The two deeper bosses, put together from the pieces that their battles move. Each is about the bridge of her nose.
import { EYE as DOLL_EYE } from '../../../renderer/modes/run/descent/minder/parts';
import { CUFFS, EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import { LID_Y } from '../camp/hall';
import { at, both, haze, inside, layer, solid, stroke } from '../kit/paint';
import { INK } from '../kit/palette';
import { box, oval } from '../kit/paths';
import * as doll from '../minder/body';
import * as dollFace from '../minder/face';
import { bonnet, fringe, ringlet } from '../minder/hair';
import { PORCELAIN } from '../minder/materials';
import { minderHead } from '../minder/minder-still';
import * as sleeves from '../minder/sleeves';
import { face, iris, lids, mouth, sockets } from '../seamstress/face';
import { bodice, lowerSleeve, upperSleeve } from '../seamstress/gown';
import { halfHair } from '../seamstress/hair';
import { casting, plucking, stabbing } from '../seamstress/talons';

const MOODS = {
  watchful: { wear: 0, isAwake: true, droop: -2 },
  resting: { wear: 0, isAwake: false, droop: -5 },
} as const;

/** Her face and crown, without the length of her hair. */
export function seamstressFace(mood: keyof typeof MOODS): void {
  const { wear, isAwake, droop } = MOODS[mood];
  sockets();
  if (isAwake) both(() => at(EYE.x, EYE.y + 2, 0, 1, iris));
  layer(() => face(wear, !isAwake));
  if (!isAwake) lids();
  mouth(0, droop);
}

/** Her hair streams out to each side, by `spread` of its full reach. */
const seamstressHair = (mood: keyof typeof MOODS, spread: number) =>
  both(() => at(0, 0, (1 - spread) * 1.5, [spread ** 0.5, 1], () => halfHair(MOODS[mood].wear)));

export function minderAtPeace(): void {
  bonnet();
  both(() => {
    for (const x of [138, 110]) at(x, 0, 0, 1, ringlet);
  });
  dollFace.works();
  both(() =>
    at(DOLL_EYE.x, DOLL_EYE.y, 0, 1, () => {
      solid(oval(0, 0, 35, 33), { ...PORCELAIN, base: '#f0ccd0' }, 3);
      stroke('M-22 10Q0 -14 22 10', INK, 5.5);
    }),
  );
  at(0, 81, 0, 1, () => dollFace.jaw(false));
  dollFace.mask('mended');
  fringe();
}

/** Whoever is drawn rises from behind the lid, about x = 0. */
function overLid(draw: () => void): void {
  haze(0, LID_Y - 8, 320, INK, 0.9, 0.06);
  inside(box(-500, -100, 1000, LID_Y + 88), draw);
}

export function minderTriumphant(): void {
  overLid(() => {
    both(() => {
      at(0, LID_Y - 24, 0, 1.05, doll.bodice);
      at(214, LID_Y - 70, 0.6, 1, sleeves.puff);
    });
    at(278, LID_Y - 196, 3, 0.95, () => doll.hand(doll.HANDS.pointing));
    at(286, LID_Y - 30, -1.62, 0.86, sleeves.forearm);
    at(278, LID_Y - 198, 0, 0.86, sleeves.wrist);
  });
  at(0, 256, -0.12, 1.16, minderHead);
  at(-238, LID_Y - 104, 0.1, [-0.9, 0.9], () => doll.hand(doll.HANDS.splayed));
}

/** Each is drawn about the shoulder of one of her right arms. */
const upperArm = (draw: () => void) => at(60, LID_Y - 56, -0.46, 0.78, draw);
const lowerArm = (draw: () => void) => at(130, LID_Y - 80, -0.04, 0.78, draw);

export function seamstressTriumphant(): void {
  overLid(() => {
    both(() => {
      lowerArm(lowerSleeve);
      upperArm(upperSleeve);
    });
    at(0, LID_Y - 60, 0, 0.9, bodice);
    at(0, 268, 0.06, 1.36, () => {
      seamstressHair('watchful', 0.36);
      seamstressFace('watchful');
    });
  });
  both((side) => {
    lowerArm(() => at(...CUFFS.lower, 0.5, [-0.8, 0.8], casting));
    upperArm(() => at(...CUFFS.upper, 0.1, [-1, 1], side < 0 ? plucking : stabbing));
  });
}
