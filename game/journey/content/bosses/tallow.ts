import type { Character } from '../../character';
import type { Effect, Status } from '../../effect';
import { give, has } from '../../rules/holding';
import { fallenOf, friendsOf, heal, revive } from '../../rules/vitals';
import { bolt, stats } from '../foes/moves';
import { burning } from '../statuses';

const guttering: Status = {
  id: 'guttering',
  name: 'Guttering',
  text: 'Takes 50% more, and cannot relight her wicks.',
  worth: -1,
  taken: () => 1.5,
};

const vigil: Effect = {
  id: 'vigil',
  name: 'Vigil',
  text: 'While a wick burns she takes a fifth, heals, and relights the rest. With all out, she gutters.',
  taken: ({ victim }) => (has(victim, guttering) ? 1 : 0.2),
  onTurn(fight, self) {
    if (has(self, guttering)) return;
    heal(fight, self, self.stats.hp * 0.02 * (friendsOf(fight, self).length - 1));
    for (const wick of fallenOf(fight, self)) revive(fight, wick, 1);
  },
  afterFriendFalls(fight, self) {
    if (friendsOf(fight, self).length === 1) give(fight, self, [guttering, 3]);
  },
};

export const tallow: Character = {
  id: 'tallow',
  name: 'Mother Tallow',
  about: 'Put out all her wicks before her turn comes round. Skills that hit every foe help.',
  isBoss: true,
  stats: stats(1100, 54, 5, 34),
  traits: [vigil],
  techniques: [
    bolt('Bless', 1.2),
    bolt('Evensong', 0.5, { reach: 'enemies', rest: 3, gives: [[burning, 1]] }),
  ],
};
