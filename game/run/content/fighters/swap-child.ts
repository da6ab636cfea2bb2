import type { Fighter } from '../../fighter';
import { switchback } from '../patterns/switchback';
import { tag } from '../patterns/tag';
import { asNumber } from '../units';

export const swapChild: Fighter = {
  id: 'swap-child',
  name: 'Swap Child',
  faction: 'fallen',
  tagline: 'Left hand, right hand.',
  accent: '#ff66ad',
  unlockLevel: 10,
  stats: { hp: 30, atk: 10, def: 2, spd: 8 },
  special: {
    name: 'Quickdraw',
    power: { label: 'Perfect bonus', base: 7, perRank: 2, format: asNumber },
    describe: (bonus) => `Faster cursor; Perfect deals +${bonus}`,
    tuning: () => ({ cursorSpeedScale: 1.15 }),
    onStrike(_fight, bonus, blow) {
      if (blow.grade === 'perfect') blow.bonus += bonus;
    },
  },
  asEnemy: {
    patterns: [switchback, tag],
    lines: {
      start: 'Guess which hand. Wrong!',
      half: 'No fair, you were looking.',
      beaten: 'Swap? You lose and I win?',
      victorious: 'You are it!',
    },
  },
};
