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
import { BLADE } from './children/blade';
import { FALLEN_CHILD } from './children/fallen-child';
import { MERCYBREAKER } from './children/mercybreaker';
import { RED_ECHO } from './children/red-echo';
import { RIFT } from './children/rift';
import { SWAP_CHILD } from './children/swap-child';
import { type Drawing, dyesOf, type Figure } from './costume';
import { DUMMY } from './natives/dummy';
import { JACK } from './natives/jack';
import { MOTH } from './natives/moth';
import { MOURNER } from './natives/mourner';
import { SEXTON } from './natives/sexton';
import { STUFFING } from './natives/stuffing';
import { SKELETONS } from './skeletons';

const FIGURES: Record<FoeId, Figure> = {
  ...SKELETONS,
  blade: BLADE,
  rift: RIFT,
  'fallen-child': FALLEN_CHILD,
  mercybreaker: MERCYBREAKER,
  'red-echo': RED_ECHO,
  'swap-child': SWAP_CHILD,
  sexton: SEXTON,
  mourner: MOURNER,
  jack: JACK,
  stuffing: STUFFING,
  moth: MOTH,
  dummy: DUMMY,
};

/** Those that are shown larger than they are drawn. */
const DENSITIES: Partial<Record<FoeId, number>> = { jack: 1.6 };

function foeAtlas(id: FoeId): Picture {
  const { head, headgear, cut, hands, implement } = FIGURES[id];
  const dyes = dyesOf(FIGURES[id], ROOM_COLOURS[FOE_LOOKS[id].light].light);
  const dye = (draw: Drawing) => () => draw(dyes);
  const picture = atlas(FOE_ATLAS, {
    mote: AIR.mote,
    eye: head.glint,
    fierce: () => head.face(dyes, true),
    gentle: () => head.face(dyes, false),
    jaw: dye(head.jaw),
    hood: dye(headgear.behind),
    hat: dye(headgear.over),
    mantle: dye(cut.mantle),
    upperSleeve: dye(cut.upperSleeve),
    foreSleeve: () => cut.foreSleeve(dyes, FOREARM_LENGTH),
    raisedSleeve: () => cut.foreSleeve(dyes, RAISED_FOREARM_LENGTH),
    claw: dye(hands.claw),
    held: () => hands[implement.hold](dyes, dye(implement.draw)),
    stream: implement.stream,
  });
  return { ...picture, density: DENSITIES[id] ?? 1.4, quality: 0.78 };
}

export const PICTURES: Record<string, Picture> = Object.fromEntries(
  (Object.keys(FIGURES) as FoeId[]).map((id) => [id, foeAtlas(id)]),
);
