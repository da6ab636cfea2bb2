import type { Fighter } from '../../fighter';
import { nautilus } from '../patterns/nautilus';
import { ribcage } from '../patterns/ribcage';
import { wick } from '../patterns/wick';
import { asNumber } from '../units';

export const lastBreath: Fighter = {
  id: 'last-breath',
  name: 'Last Breath',
  faction: 'bonecraft',
  tagline: 'One candle left.',
  accent: '#5fb0ff',
  unlockLevel: 12,
  stats: { hp: 42, atk: 9, def: 4, spd: 6 },
  special: {
    name: 'Second Wind',
    power: { label: 'HP on surviving', base: 1, perRank: 1, format: asNumber },
    describe: (hp) => `Survives one lethal hit at ${hp} HP`,
    onLethalHit({ state, events }, hp, _wound, own) {
      if (own.isSpent || state.playerHp > 0) return;
      own.isSpent = true;
      state.playerHp = hp;
      events.push({ kind: 'survived' });
    },
  },
  asEnemy: {
    patterns: [nautilus, ribcage],
    lines: {
      start: 'I have outlived three crowns. Come on, then.',
      half: 'One candle is enough to see you by.',
      beaten: 'Blow it out. Make a wish.',
      victorious: 'Not yet. Not ever yet.',
    },
    firstPhase: { speedScale: 1.05, rateScale: 1.1, extraDamage: 0 },
    secondPhase: {
      speedScale: 1.25,
      rateScale: 1.4,
      extraDamage: 2,
      accent: '#b78cff',
      message: 'The last candle flares.',
      pattern: wick,
    },
  },
};
