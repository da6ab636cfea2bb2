import type { Fighter } from '../../fighter';
import { startDash } from '../../rules/abilities';
import { flicker } from '../patterns/flicker';
import { slipstream } from '../patterns/slipstream';
import { asSeconds } from '../units';

export const phase: Fighter = {
  id: 'phase',
  name: 'Phase',
  faction: 'bonecraft',
  tagline: 'Only mostly here.',
  accent: '#7f9cff',
  unlockLevel: 6,
  stats: { hp: 28, atk: 10, def: 2, spd: 8 },
  special: {
    name: 'Phase Dash',
    power: { label: 'Dash cooldown', base: 2, perRank: -0.15, format: asSeconds },
    describe: (time) => `An invulnerable dash every ${time}`,
    ability: {
      cooldownSeconds: (seconds) => seconds,
      use: (fight) => startDash(fight, { shieldSeconds: 0.8 }),
    },
  },
  asEnemy: {
    patterns: [flicker, slipstream],
    lines: {
      start: 'Aim for where I am not. I am usually there.',
      half: 'That touched me. How rude.',
      beaten: 'I was just leaving.',
      victorious: 'You were very solid about it.',
    },
  },
};
