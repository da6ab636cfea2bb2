// The Ossuary's fighters, who differ in face and dress.
import type { Cut, Figure, Headgear, Implement } from './costume';
import { ARMOUR } from './cuts/armour';
import { COAT } from './cuts/coat';
import { MOTLEY } from './cuts/motley';
import { SHROUD } from './cuts/shroud';
import { UNIFORM } from './cuts/uniform';
import { FACES, type Face } from './faces';
import { BONE_HANDS } from './hands';
import { HEADGEAR } from './headgear';
import { skullHead } from './skull';
import { VESSELS } from './vessels';
import { WEAPONS } from './weapons';

type Costume = readonly [
  cut: Cut,
  cloth: string,
  lining: string,
  headgear: Headgear,
  implement: Implement,
];

export function skeleton(face: Face, [cut, cloth, lining, headgear, implement]: Costume): Figure {
  const colours = [cloth, lining, face.bone] as const;
  return { colours, head: skullHead(face), headgear, cut, hands: BONE_HANDS, implement };
}

export const SKELETONS = {
  sentry: skeleton(FACES.sentry, [
    UNIFORM,
    '#243078',
    '#a82844',
    HEADGEAR.watchHood,
    WEAPONS.lantern,
  ]),
  blaster: skeleton(FACES.blaster, [UNIFORM, '#48305c', '#c0382c', HEADGEAR.goggles, VESSELS.keg]),
  classic: skeleton(FACES.classic, [UNIFORM, '#282444', '#b81c44', HEADGEAR.topHat, WEAPONS.cane]),
  vanguard: skeleton(FACES.vanguard, [
    ARMOUR,
    '#48547c',
    '#c02838',
    HEADGEAR.helm,
    WEAPONS.halberd,
  ]),
  little: skeleton(FACES.little, [
    MOTLEY,
    '#48226c',
    '#d04884',
    HEADGEAR.earHood,
    VESSELS.marbleJar,
  ]),
  undersell: skeleton(FACES.undersell, [
    SHROUD,
    '#482870',
    '#b8244c',
    HEADGEAR.pedlarHat,
    VESSELS.purse,
  ]),
  phase: skeleton(FACES.phase, [
    SHROUD,
    '#202c64',
    '#1c9cac',
    HEADGEAR.sweptHood,
    VESSELS.hourglass,
  ]),
  scientist: skeleton(FACES.scientist, [COAT, '#c4dcf0', '#146058', HEADGEAR.coil, VESSELS.flask]),
  dust: skeleton(FACES.dust, [SHROUD, '#403860', '#8c1c44', HEADGEAR.crumble, WEAPONS.scythe]),
  'swap-skeleton': skeleton(FACES['swap-skeleton'], [
    MOTLEY,
    '#38186c',
    '#d82c64',
    HEADGEAR.jester,
    WEAPONS.torch,
  ]),
  'last-breath': skeleton(FACES['last-breath'], [
    ARMOUR,
    '#5c1230',
    '#581c58',
    HEADGEAR.candles,
    WEAPONS.greatsword,
  ]),
};
