import type { Fighter } from '../../fighter';
import { startDash } from '../../rules/abilities';
import { mirrorTear } from '../patterns/mirror-tear';
import { shortCut } from '../patterns/short-cut';
import { asSeconds } from '../units';

export const rift: Fighter = {
  id: 'rift',
  name: 'Rift',
  faction: 'fallen',
  tagline: 'Takes the short cut.',
  accent: '#ff4fc8',
  unlockLevel: 1,
  stats: { hp: 30, atk: 8, def: 3, spd: 8 },
  special: {
    name: 'Rift Step',
    power: { label: 'Invulnerable for', base: 1.2, perRank: 0.3, format: asSeconds },
    describe: (time) => `Once a wave, dash: safe for ${time}`,
    ability: { use: (fight, shieldSeconds) => startDash(fight, { shieldSeconds }) },
  },
  asEnemy: {
    patterns: [shortCut, mirrorTear],
    lines: {
      start: 'Walls are just doors with no ambition.',
      half: 'Wrong turn. It happens.',
      beaten: 'I know a way out of this. Probably.',
      victorious: 'Took you the long way, did I?',
    },
  },
};
