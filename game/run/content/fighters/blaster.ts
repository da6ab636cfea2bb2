import type { Fighter } from '../../fighter';
import { startSlow } from '../../rules/abilities';
import { cannonade } from '../patterns/cannonade';
import { flak } from '../patterns/flak';
import { asSeconds } from '../units';

export const blaster: Fighter = {
  id: 'blaster',
  name: 'Blaster',
  faction: 'bonecraft',
  tagline: 'Loud, then very slow.',
  accent: '#38c4ff',
  unlockLevel: 1,
  stats: { hp: 30, atk: 9, def: 2, spd: 7 },
  special: {
    name: 'Slow Burst',
    power: { label: 'Slow time', base: 0.9, perRank: 0.5, format: asSeconds },
    describe: (time) => `Once a wave, slow bullets for ${time}`,
    ability: { use: (fight, seconds) => startSlow(fight, { seconds, pace: 0.15 }) },
  },
  asEnemy: {
    patterns: [cannonade, flak],
    lines: {
      start: 'Cover your ears. No, I will wait.',
      half: 'That was my good side!',
      beaten: 'Worth it. Did you hear that one?',
      victorious: 'WHAT? I SAID, I WON.',
    },
  },
};
