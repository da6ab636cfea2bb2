// What foes' techniques are built from. Their text is worked out from their parts, as it is shown.

import { hashContent, hexOf } from '../../../core/hash';
import type { Blow, Force, Technique } from '../../technique';
import { skill } from '../basics';

type More = Partial<Omit<Technique, 'blow'>> & Partial<Blow>;

/** Nothing stores a foe's move, so its numbers are id enough to tell it from the foe's others. */
export function foeMove(
  name: string,
  reach: Technique['reach'],
  more: Partial<Technique>,
): Technique {
  const recipe = { text: '', reach, ...more };
  return skill(hexOf(hashContent(recipe)), name, 0, recipe);
}

function blowOf(force: Force) {
  return (name: string, power: number, { hits, pierces, share, ...more }: More = {}) =>
    foeMove(name, 'enemy', { blow: { force, power, hits, pierces, share }, ...more });
}

export const strike = blowOf('strike');
export const bolt = blowOf('bolt');
export const beam = blowOf('beam');

export function stats(hp: number, power: number, defence: number, speed: number) {
  return { hp, ki: 0, power, defence, speed };
}
