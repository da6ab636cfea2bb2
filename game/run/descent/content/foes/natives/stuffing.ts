import { asNumber } from '../../../../content/units';
import type { Foe } from '../../../foe';
import { bigHug } from '../../waves/big-hug';
import { comingUnstuffed } from '../../waves/coming-unstuffed';

export const stuffing: Foe = {
  fighter: {
    id: 'stuffing',
    name: 'Stuffing',
    faction: 'fallen',
    tagline: 'Loved half to bits.',
    accent: '#f0a878',
    unlockLevel: Infinity,
    stats: { hp: 42, atk: 8, def: 4, spd: 0 },
    special: {
      name: 'Padding',
      power: { label: 'Power', base: 1, perRank: 0.5, format: asNumber },
      describe: (less) => `Each hit hurts ${less} less, though never less than 1`,
      beforeHit(_fight, less, hit) {
        hit.extraDamage -= less;
      },
    },
    asEnemy: {
      patterns: [bigHug, comingUnstuffed],
      lines: {
        start: 'Come here. I only want to hold you. For ever.',
        half: 'That bit was important. I think it was my name.',
        beaten: 'Put me on the bed, facing the door.',
        victorious: 'There. Nobody will drop you now.',
      },
    },
  },
  dareId: 'graze',
  lines: {
    dare: 'Closer. I cannot see out of this button.',
    fallback: 'Do not get dirty. They put you in the wash.',
    passed: 'You have a face! I had hoped so.',
    failed: 'That is how far away the shelf was.',
    spared: 'You picked me up. By the ear, but you did.',
  },
  rally: 'I am for keeping monsters off. I remember now.',
  taunts: ['Big *hug.*', 'I was *the favourite.*', 'Squeeze me. *I squeeze back.*'],
  jeer: 'Shall I *kiss it better?*',
  greetings: {
    spared: 'I waited just where you left me.',
    felled: 'They restuffed me with gravel. Feel.',
    fellTo: 'You went all floppy. I liked that.',
  },
};
