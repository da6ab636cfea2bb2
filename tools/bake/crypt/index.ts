import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import {
  CHAMPION_LIGHT,
  type CryptLight,
  FOE_LOOKS,
  type RigId,
  roomOf,
  TRIAL_LIGHTS,
} from '../../../renderer/modes/run/descent/stage/foe-looks';
import { BELLOWS } from '../events/bellows';
import { WELL } from '../events/well';
import { RIGS } from '../foes/rigs';
import { at } from '../kit/paint';
import type { Picture } from '../kit/picture';
import { APSE } from './apse';
import { bigTop } from './big-top';
import { chamber, type Scenery } from './chamber';
import { LABORATORY } from './laboratory';
import { cryptMood } from './moods';
import { ramparts } from './ramparts';

/** Where an event's scene is symmetrical about. */
const EVENT_MIDDLE = 450;

/** A piece of an event's scene, enlarged, whose top edge is at `y`. */
const place = (piece: Picture, y: number, scale: number) =>
  at(-EVENT_MIDDLE * scale, y, 0, scale, () => piece.draw());

/** The arena is its mouth. */
function well(): void {
  place(WELL['well-jaw'], -590, 1.2);
  for (const name of ['well-skull', 'well-eyes']) place(WELL[name], -570, 1.15);
}

function bellows(): void {
  for (const name of ['bellows-lungs', 'bellows-ribs']) place(BELLOWS[name], -660, 1.35);
}

const SCENERY: Record<RigId, Scenery> = {
  laboratory: LABORATORY,
  battery: { backdrop: ramparts },
  fairground: { backdrop: bigTop },
  shrine: APSE,
};

/** `subject` stands behind the arena. */
const room = (rig: RigId, light: CryptLight, subject?: () => void): Picture => ({
  box: WHOLE_ROOM_BOX,
  density: 1.2,
  quality: 0.8,
  draw: () => chamber(cryptMood(light), RIGS[rig], SCENERY[rig], subject),
});

const FOES_ROOMS = Object.values(FOE_LOOKS).flatMap(({ rig, light }) =>
  ([light, CHAMPION_LIGHT] as const).map((each) => [roomOf(rig, each), room(rig, each)]),
);

export const PICTURES: Record<string, Picture> = {
  ...Object.fromEntries(FOES_ROOMS),
  'well-gullet': room('shrine', TRIAL_LIGHTS['well-gullet'], well),
  'bellows-draught': room('shrine', TRIAL_LIGHTS['bellows-draught'], bellows),
};
