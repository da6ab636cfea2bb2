import type { Fighter } from '../../fighter';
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
    power: { label: 'HP on surviving', base: 1, perRank: 4, format: asNumber },
    describe: (hp) => `Survives one lethal hit at ${hp} HP`,
    onLethalHit({ state, events }, hp) {
      if (state.specialSpent) return;
      state.specialSpent = true;
      state.playerHp = hp;
      events.push({ kind: 'survived' });
    },
  },
  asEnemy: {
    firstPhase: { speedScale: 1.05, rateScale: 1.1, extraDamage: 0 },
    secondPhase: {
      speedScale: 1.25,
      rateScale: 1.4,
      extraDamage: 2,
      accent: '#b78cff',
      message: 'The last candle flares.',
    },
  },
};
