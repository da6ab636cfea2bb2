import { BEYOND_COSTUMES } from './beyond-foes';
import type { Costume } from './costume';
import { DAWN_COSTUMES } from './dawn-foes';
import { FRIEND_COSTUMES } from './friends';
import { HERO_COSTUMES } from './hero';
import { ZENITH_COSTUMES } from './zenith-foes';

/** By the id of a person, or of a form. */
export const COSTUMES: Partial<Record<string, Costume>> = {
  ...HERO_COSTUMES,
  ...FRIEND_COSTUMES,
  ...DAWN_COSTUMES,
  ...ZENITH_COSTUMES,
  ...BEYOND_COSTUMES,
};

export function costumeOf(id: string): Costume {
  const costume = COSTUMES[id];
  if (!costume) throw new RangeError(`"${id}" has no costume`);
  return costume;
}
