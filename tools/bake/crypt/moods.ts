import {
  CRYPT_COLOURS,
  type CryptLight,
} from '../../../renderer/modes/run/descent/stage/foe-looks';
import { mix } from '../kit/palette';
import { type Mood, mood } from '../stage/mood';

export function cryptMood(name: CryptLight): Mood {
  const { light, glass, fog, deep } = CRYPT_COLOURS[name];
  return mood(light, glass, fog, deep, mix('#b4b8bc', glass, 0.2));
}
