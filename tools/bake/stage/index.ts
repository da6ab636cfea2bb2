import { type Atlas, ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import { CRYPT_ATLAS, ORGANIST_ATLAS } from '../../../renderer/modes/run/descent/stage/parts';
import { sheet } from '../kit/organ';
import { at, fill, inside, linear, radial, stroke } from '../kit/paint';
import { alpha, BONE, fogged, MINT } from '../kit/palette';
import { box, oval } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { AIR } from './air';
import { cuff, drape, epaulette, foreSleeve, torso, upperSleeve } from './coat';
import { crypt } from './crypt';
import { banner, bat, chain, chandelier, rail } from './crypt-fittings';
import { carpals, phalanx, ring } from './hand';
import { bell, blast, keyboard, litKey, plume, sharps, spout, throat } from './instrument';
import { curl, flameTuft, hair, tuft } from './mane';
import { BLOODY, COLD, FEVERED, SNUFFED } from './mood';
import { nave } from './nave';
import { cranium, eye, gullet, jawbone } from './skull';
import { vanitas } from './vanitas';

function atlas<Name extends string>(
  { parts, width, height }: Atlas<Name>,
  drawings: Record<Name, () => void>,
): Picture {
  const draw = () => {
    for (const name of Object.keys(parts) as Name[]) {
      const { left, top, box: kept } = parts[name];
      at(left - kept[0], top - kept[1], 0, 1, () => inside(box(...kept), drawings[name]));
    }
  };
  return { box: [0, 0, width, height], density: 1.8, quality: 0.92, draw };
}

const room = (draw: () => void): Picture => ({ box: ROOM_BOX, density: 1.5, quality: 0.86, draw });

function shard(): void {
  const d = 'M-2 -16L10 4L2 16L-10 8Z';
  fill(d, linear(-10, -16, 10, 16, '#ffffff', alpha('#ffffff', 0.35)));
  stroke(d, '#ffffff', 1.2);
}

function ripple(): void {
  const shades = [0, 0, 0, 0, 0, 0, 0.1, 0.35, 1, 0].map((amount) => alpha('#ffffff', amount));
  fill(oval(0, 0, 63), radial(0, 0, 63, ...shades));
}

export const PICTURES: Record<string, Picture> = {
  prelude: room(() => nave(COLD)),
  fugue: room(() => nave(FEVERED)),
  requiem: room(() => nave(SNUFFED)),
  crypt: room(() => crypt(COLD, false)),
  'red-crypt': room(() => crypt(BLOODY, true)),
  fittings: atlas(CRYPT_ATLAS, { ...AIR, vanitas, chandelier, chain, banner, rail, bat, plume }),
  organist: atlas(ORGANIST_ATLAS, {
    ...AIR,
    composed: () => cranium('composed'),
    cracked: () => cranium('cracked'),
    burning: () => cranium('burning'),
    calm: () => cranium('calm'),
    tuft: () => tuft(hair('#122640', MINT)),
    wildTuft: () => tuft(hair('#1a1238', '#ff9ac8')),
    shortBone: () => phalanx([0, 0], [0, 34], false),
    longBone: () => phalanx([0, 0], [0, 52], false),
    claw: () => phalanx([0, 0], [0, 36], true),
    page: () => sheet(0, 0, 0, 1, fogged(BONE, '#4a4468', 0.3)),
    ...{
      vanitas,
      gullet,
      jawbone,
      eye,
      flameTuft,
      curl,
      torso,
      epaulette,
      upperSleeve,
      foreSleeve,
      cuff,
      drape,
    },
    ...{
      carpals,
      ring,
      keyboard,
      sharps,
      litKey,
      spout,
      bell,
      throat,
      blast,
      plume,
      shard,
      ripple,
    },
  }),
};
