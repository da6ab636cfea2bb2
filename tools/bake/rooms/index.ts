import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import { TRIAL_LIGHTS } from '../../../renderer/modes/run/descent/stage/foe-looks';
import {
  CHAMPION_LIGHTS,
  RIG_LOOKS,
  type RigId,
  type RoomLight,
  roomOf,
} from '../../../renderer/modes/run/descent/stage/room-looks';
import { BELLOWS } from '../events/bellows';
import { WELL } from '../events/well';
import { at } from '../kit/paint';
import type { Picture } from '../kit/picture';
import { RIGS } from '../rigs';
import { APSE } from './apse';
import { bigTop } from './big-top';
import { chamber, type Scenery } from './chamber';
import { LABORATORY } from './laboratory';
import { roomMood } from './moods';
import { NURSERY } from './nursery';
import { PARK } from './park';
import { ramparts } from './ramparts';
import { REELS } from './reels';
import { TORN_SKIES } from './torn-skies';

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
  frame: PARK,
  fort: NURSERY,
  machine: REELS,
  loom: TORN_SKIES,
};

/** `subject` stands behind the arena. */
const room = (rig: RigId, light: RoomLight, subject?: () => void): Picture => ({
  box: WHOLE_ROOM_BOX,
  density: 1.2,
  quality: 0.8,
  draw: () => chamber(roomMood(light), RIGS[rig], SCENERY[rig], subject),
});

const FOES_ROOMS = (Object.keys(RIG_LOOKS) as RigId[]).flatMap((rig) => {
  const { act, lights } = RIG_LOOKS[rig];
  return [...lights, CHAMPION_LIGHTS[act]].map((light) => [roomOf(rig, light), room(rig, light)]);
});

export const PICTURES: Record<string, Picture> = {
  ...Object.fromEntries(FOES_ROOMS),
  'well-gullet': room('shrine', TRIAL_LIGHTS['well-gullet'], well),
  'bellows-draught': room('shrine', TRIAL_LIGHTS['bellows-draught'], bellows),
};
