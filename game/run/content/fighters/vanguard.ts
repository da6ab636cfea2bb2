import type { Fighter } from '../../fighter';
import { healPlayer } from '../../rules/damage';
import { hurdles } from '../patterns/hurdles';
import { phalanx } from '../patterns/phalanx';
import { asNumber } from '../units';

export const vanguard: Fighter = {
  id: 'vanguard',
  name: 'Vanguard',
  faction: 'bonecraft',
  tagline: 'First in, last to crumble.',
  accent: '#4d9bff',
  unlockLevel: 3,
  stats: { hp: 40, atk: 7, def: 4, spd: 6 },
  special: {
    name: 'Mend',
    power: { label: 'HP after a wave', base: 2, perRank: 0.5, format: asNumber },
    describe: (hp) => `Regains ${hp} HP after each wave`,
    afterWave(fight, hp) {
      // HP is whole, so a half is paid out every other turn.
      healPlayer(fight, fight.state.turn % 2 === 0 ? Math.ceil(hp) : Math.floor(hp));
    },
  },
  asEnemy: {
    patterns: [phalanx, hurdles],
    lines: {
      start: 'I am the whole front line. The rest are late.',
      half: 'A dent. I have a collection.',
      beaten: 'Tell them I held. Round it up.',
      victorious: 'Line holds.',
    },
  },
};
