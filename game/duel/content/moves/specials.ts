import type { Special } from '../../item';
import { formsOf } from './forms';

function special(
  slot: Special['slot'],
  id: string,
  name: string,
  rarity: Special['rarity'],
  text: string,
  make: (forms: ReturnType<typeof formsOf>, name: string) => ReturnType<Special['technique']>,
): Special {
  return {
    kind: 'special',
    slot,
    id,
    name,
    rarity,
    text: `${text} Up and forward, with ${slot === 'weapon' ? 'Strike' : 'Kick'}.`,
    technique: (stance) => make(formsOf(stance), name),
  };
}

export const SPECIALS = [
  special(
    'weapon',
    'long-stride',
    'Long Stride',
    'rare',
    'A thrust from two paces further than anyone expects.',
    ({ thrust }, name) => thrust(name, [22, 5, 32], { step: 2.3, damage: 14, force: 'crushing' }),
  ),
  special(
    'weapon',
    'fire-wheel',
    'Fire Wheel',
    'epic',
    'A somersault into a cut that splits a low guard.',
    ({ cut }, name) =>
      cut(name, [31, 6, 26], {
        slant: 6,
        step: 2.2,
        leap: 0.78,
        flips: true,
        damage: 16,
        force: 'crushing',
        beats: 'ducking',
      }),
  ),
  special(
    'armour',
    'hurricane-heel',
    'Hurricane Heel',
    'rare',
    'A full turn in the air, ending at the head.',
    ({ kick }, name) =>
      kick(name, [24, 8, 24], {
        leg: 'rear',
        height: 1.6,
        step: 2.1,
        rise: 0.5,
        turn: 1,
        spins: true,
        damage: 12,
        force: 'crushing',
      }),
  ),
  special(
    'armour',
    'guillotine',
    'Guillotine',
    'epic',
    'A leap, and a heel that falls through a low guard.',
    ({ kick }, name) =>
      kick(name, [25, 8, 26], {
        leg: 'rear',
        height: 1.2,
        step: 1.9,
        rise: 0.45,
        falls: true,
        damage: 14,
        force: 'crushing',
        beats: 'ducking',
      }),
  ),
];
