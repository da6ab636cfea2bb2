import { ROOM_COLOURS, type RoomLight } from '../../../renderer/modes/run/descent/stage/room-looks';
import { mix } from '../kit/palette';
import { type Mood, mood } from '../stage/mood';

export function roomMood(name: RoomLight): Mood {
  const { light, glass, fog, deep } = ROOM_COLOURS[name];
  const bone = mix('#b4b8bc', glass, 0.2);
  return { ...mood(light, glass, fog, deep, bone), isEclipsed: name === 'eclipse' };
}
