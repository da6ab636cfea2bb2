import type { Fighter } from '../../fighter';
import { startReflect } from '../../rules/abilities';
import { echo } from '../patterns/echo';
import { reverb } from '../patterns/reverb';
import { asSeconds } from '../units';

export const redEcho: Fighter = {
  id: 'red-echo',
  name: 'Red Echo',
  faction: 'fallen',
  tagline: 'Always has the last word.',
  accent: '#ff3b4e',
  unlockLevel: 6,
  stats: { hp: 26, atk: 11, def: 2, spd: 9 },
  special: {
    name: 'Backtalk',
    power: { label: 'Reflects for', base: 1, perRank: 0.25, format: asSeconds },
    describe: (time) => `Once a wave, reflect bullets for ${time}`,
    ability: {
      use: (fight, seconds) => startReflect(fight, { seconds, radius: 1.8, damage: 2 }),
    },
  },
  asEnemy: {
    patterns: [echo, reverb],
    lines: {
      start: 'Everything you do, I do. I do.',
      half: 'Stop copying me! Copying me!',
      beaten: 'Fine. Last word is yours. Yours.',
      victorious: 'Told you. Told you.',
    },
  },
};
