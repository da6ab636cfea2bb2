// An atlas for each foe, from which the stage poses it over the arena.
import {
  FOE_LOOKS,
  FOREARM_LENGTH,
  type FoeId,
  RAISED_FOREARM_LENGTH,
} from '../../../renderer/modes/run/descent/stage/foe-looks';
import { FOE_ATLAS } from '../../../renderer/modes/run/descent/stage/foe-parts';
import { ROOM_COLOURS } from '../../../renderer/modes/run/descent/stage/room-looks';
import type { Picture } from '../kit/picture';
import { AIR } from '../stage/air';
import { atlas } from '../stage/pictures';
import { type Cut, type Drawing, dyesOf, type Headgear, type Implement } from './costume';
import { ARMOUR } from './cuts/armour';
import { COAT } from './cuts/coat';
import { MOTLEY } from './cuts/motley';
import { SHROUD } from './cuts/shroud';
import { UNIFORM } from './cuts/uniform';
import { FACES } from './faces';
import { claw } from './hands';
import { HEADGEAR } from './headgear';
import { eye, jaw, skull } from './skull';
import { VESSELS } from './vessels';
import { WEAPONS } from './weapons';

type Costume = readonly [
  cut: Cut,
  cloth: string,
  lining: string,
  headgear: Headgear,
  implement: Implement,
];

const COSTUMES = {
  sentry: [UNIFORM, '#243078', '#a82844', HEADGEAR.watchHood, WEAPONS.lantern],
  blaster: [UNIFORM, '#48305c', '#c0382c', HEADGEAR.goggles, VESSELS.keg],
  classic: [UNIFORM, '#282444', '#b81c44', HEADGEAR.topHat, WEAPONS.cane],
  vanguard: [ARMOUR, '#48547c', '#c02838', HEADGEAR.helm, WEAPONS.halberd],
  little: [MOTLEY, '#48226c', '#d04884', HEADGEAR.earHood, VESSELS.marbleJar],
  undersell: [SHROUD, '#482870', '#b8244c', HEADGEAR.pedlarHat, VESSELS.purse],
  phase: [SHROUD, '#202c64', '#1c9cac', HEADGEAR.sweptHood, VESSELS.hourglass],
  scientist: [COAT, '#c4dcf0', '#146058', HEADGEAR.coil, VESSELS.flask],
  dust: [SHROUD, '#403860', '#8c1c44', HEADGEAR.crumble, WEAPONS.scythe],
  'swap-skeleton': [MOTLEY, '#38186c', '#d82c64', HEADGEAR.jester, WEAPONS.torch],
  'last-breath': [ARMOUR, '#5c1230', '#581c58', HEADGEAR.candles, WEAPONS.greatsword],
} satisfies Partial<Record<FoeId, Costume>>;

type Dressed = keyof typeof COSTUMES;

function foeAtlas(id: Dressed): Picture {
  const [cut, cloth, lining, headgear, implement] = COSTUMES[id];
  const face = FACES[id];
  const dyes = dyesOf(cloth, lining, face.bone, ROOM_COLOURS[FOE_LOOKS[id].light].light);
  const dye = (draw: Drawing) => () => draw(dyes);
  const picture = atlas(FOE_ATLAS, {
    mote: AIR.mote,
    eye: () => eye(face),
    fierce: () => skull(dyes, face, true),
    gentle: () => skull(dyes, face, false),
    jaw: () => jaw(dyes, face),
    hood: dye(headgear.behind),
    hat: dye(headgear.over),
    mantle: dye(cut.mantle),
    upperSleeve: dye(cut.upperSleeve),
    foreSleeve: () => cut.foreSleeve(dyes, FOREARM_LENGTH),
    raisedSleeve: () => cut.foreSleeve(dyes, RAISED_FOREARM_LENGTH),
    claw: dye(claw),
    held: dye(implement.held),
    stream: implement.stream,
  });
  return { ...picture, density: 1.4, quality: 0.78 };
}

export const PICTURES: Record<string, Picture> = Object.fromEntries(
  (Object.keys(COSTUMES) as Dressed[]).map((id) => [id, foeAtlas(id)]),
);
