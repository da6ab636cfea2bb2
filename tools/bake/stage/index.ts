import { ORGANIST_ATLAS } from '../../../renderer/modes/run/descent/organist/parts';
import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import { at, fill, glow, radial } from '../kit/paint';
import { alpha, EMBER } from '../kit/palette';
import { oval } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { AIR } from './air';
import { cuff, drape, foreSleeve, torso, upperSleeve } from './coat';
import { carpals, phalanx, ring, round, thunderball } from './hand';
import {
  bell,
  blast,
  idleSpouts,
  jet,
  keyboard,
  litKey,
  plume,
  sheet,
  spout,
  throat,
} from './instrument';
import { halfMane } from './mane';
import { nave } from './nave';
import { atlas, room } from './pictures';
import { cranium, eye, gullet, jawbone } from './skull';

function ripple(): void {
  const shades = [0, 0, 0, 0, 0, 0, 0.1, 0.35, 1, 0].map((amount) => alpha('#ffffff', amount));
  fill(oval(0, 0, 63), radial(0, 0, 63, ...shades));
}

function wildfire(): void {
  glow(0, -10, 84, EMBER, 0.9);
  for (const side of [-1, 1]) at(side * 26, 44, side * 0.42, 1.3, plume);
  at(0, 58, 0, [2.1, 1.7], plume);
}

export const PICTURES: Record<string, Picture> = {
  prelude: room(() => nave('prelude'), WHOLE_ROOM_BOX),
  fugue: room(() => nave('fugue'), WHOLE_ROOM_BOX),
  requiem: room(() => nave('requiem'), WHOLE_ROOM_BOX),
  organist: atlas(ORGANIST_ATLAS, {
    ...AIR,
    composed: () => cranium('composed'),
    cracked: () => cranium('cracked'),
    burning: () => cranium('burning'),
    calm: () => cranium('calm'),
    groomedMane: () => halfMane('composed'),
    wildMane: () => halfMane('cracked'),
    burningMane: () => halfMane('burning'),
    shortBone: () => phalanx([0, 0], [0, 40], false),
    longBone: () => phalanx([0, 0], [0, 52], false),
    claw: () => phalanx([0, 0], [0, 44], true),
    ...{ gullet, jawbone, eye, torso, upperSleeve, foreSleeve, cuff, drape, carpals, ring },
    ...{ keyboard, litKey, spout, idleSpouts, jet, bell, throat, blast, plume, ripple },
    ...{ round, thunderball, sheet, wildfire },
  }),
};
