import type { ActId } from '../../../game/run/descent/act';
import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import {
  FOE_LOOKS,
  SOLOISTS,
  type SoloistId,
  TRIAL_LIGHTS,
} from '../../../renderer/modes/run/descent/stage/foe-looks';
import {
  CHAMPION_LIGHTS,
  RIG_LOOKS,
  type RigId,
  type RoomLight,
  roomOf,
  TRIAL_RIGS,
} from '../../../renderer/modes/run/descent/stage/room-looks';
import type { Picture } from '../kit/picture';
import { RIGS } from '../rigs';
import type { Mood } from '../stage/mood';
import { APSE } from './apse';
import { bigTop } from './big-top';
import { chamber, type Scenery } from './chamber';
import { mothsRoom } from './great-lamp';
import { LABORATORY } from './laboratory';
import { roomMood } from './moods';
import { NURSERY } from './nursery';
import { PARK } from './park';
import { ramparts } from './ramparts';
import { REELS } from './reels';
import { TORN_SKIES } from './torn-skies';
import { TOY_THEATRE } from './toy-theatre';
import { TRIAL_SUBJECTS } from './trial-subjects';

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

/** The deeper acts are mostly fog, which loses nothing by being stored more coarsely. */
const ROOM_QUALITY: Record<ActId, number> = { ossuary: 0.8, playground: 0.72, seam: 0.72 };

/** `subject` stands behind the arena. */
const room = (rig: RigId, light: RoomLight, subject?: () => void): Picture => ({
  box: WHOLE_ROOM_BOX,
  density: 1.2,
  quality: ROOM_QUALITY[RIG_LOOKS[rig].act],
  draw: () => chamber(roomMood(light), RIGS[rig], SCENERY[rig], subject),
});

const FOES_ROOMS = (Object.keys(RIG_LOOKS) as RigId[]).flatMap((rig) => {
  const { act, lights } = RIG_LOOKS[rig];
  return [...lights, CHAMPION_LIGHTS[act]].map((light) => [roomOf(rig, light), room(rig, light)]);
});

const SOLO_ROOMS: Record<SoloistId, (mood: Mood) => void> = {
  jack: (mood) => chamber(mood, null, TOY_THEATRE),
  moth: mothsRoom,
};

const SOLOISTS_ROOMS = SOLOISTS.flatMap((id) => {
  const { rig, light: own } = FOE_LOOKS[id];
  return [own, CHAMPION_LIGHTS[RIG_LOOKS[rig].act]].map((light) => [
    roomOf(id, light),
    {
      ...room(rig, light),
      quality: light === 'gilt' ? 0.66 : 0.8,
      draw: () => SOLO_ROOMS[id](roomMood(light)),
    },
  ]);
});

/** It is seen for a few seconds, and so is stored more coarsely. */
const trialRoom = (act: ActId, id: keyof typeof TRIAL_LIGHTS) => ({
  [id]: { ...room(TRIAL_RIGS[act], TRIAL_LIGHTS[id], TRIAL_SUBJECTS[id]), quality: 0.66 },
});

export const PICTURES: Record<string, Picture> = {
  ...Object.fromEntries([...FOES_ROOMS, ...SOLOISTS_ROOMS]),
  ...trialRoom('ossuary', 'well-gullet'),
  ...trialRoom('ossuary', 'bellows-draught'),
  ...trialRoom('playground', 'see-saw-marbles'),
  ...trialRoom('playground', 'seeker-tallies'),
  ...trialRoom('seam', 'thread-cradle'),
  ...trialRoom('seam', 'patch-weather'),
};
