import { asNumber } from '../../../../content/units';
import { chipEnemy } from '../../../../rules/damage';
import type { Foe } from '../../../foe';
import { mothEaten } from '../../waves/moth-eaten';
import { toTheFlame } from '../../waves/to-the-flame';

export const moth: Foe = {
  fighter: {
    id: 'moth',
    name: 'Moth',
    faction: 'fallen',
    tagline: 'Makes the holes.',
    accent: '#e8d08a',
    unlockLevel: Infinity,
    stats: { hp: 30, atk: 10, def: 2, spd: 0 },
    special: {
      name: 'Nibble',
      power: { label: 'Power', base: 1, perRank: 0.5, format: asNumber },
      describe: (damage) => `Each graze bites the foe for ${damage}`,
      onGraze: (fight, damage, { at }) => chipEnemy(fight, at, damage),
    },
    asEnemy: {
      patterns: [toTheFlame, mothEaten],
      lines: {
        start: 'You glow. I am so sorry about what happens next.',
        half: 'You have rubbed the powder off!',
        beaten: 'Oh, look. A light.',
        victorious: 'Hm. Mostly wool.',
      },
    },
  },
  dareId: 'light',
  busyWaves: [toTheFlame, mothEaten],
  lines: {
    dare: 'Stay in the lamp with me. Is it not wonderful?',
    fallback: 'Keep yourself whole. I like to start a fresh one.',
    passed: 'You understand about the lamp!',
    failed: 'How can you leave it? It is right there.',
    spared: 'I shall eat round you.',
  },
  rally: 'I have had a little go at her hem.',
  taunts: ['Just *a corner.*', 'That world was *delicious.*', 'Lamp. *Lamp. LAMP.*'],
  jeer: '*Mm.* Hand-wash only.',
  greetings: {
    spared: 'I have been fasting. Since about a minute ago.',
    felled: 'You swatted me. I laid four hundred eggs.',
    fellTo: 'They have darned you! How thoughtful.',
  },
};
