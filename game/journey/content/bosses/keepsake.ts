import type { Character } from '../../character';
import type { Effect, Status } from '../../effect';
import { has, lift, stack, stacksOf } from '../../rules/holding';
import { note } from '../../rules/vitals';
import { beam, stats, strike } from '../foes/moves';
import { covering, guarding } from '../statuses';

export const grudge: Status = {
  id: 'grudge',
  name: 'Grudge',
  text: 'For each, he deals 12% more and is 12% harder to hurt.',
  tally: String,
  worth: 0.12,
  dealt: ({ attacker }) => 1 + 0.12 * stacksOf(attacker, grudge),
  taken: ({ victim }) => 1 / (1 + 0.12 * stacksOf(victim, grudge)),
};

const unforgiven: Effect = {
  id: 'unforgiven',
  name: 'Unforgiven',
  text: 'Each hit adds to his grudge. It all drains away when someone guards his blow.',
  afterTaking: (fight, { victim }) => stack(fight, victim, grudge, 1),
  afterDealing(fight, { attacker, victim }) {
    if (!has(attacker, grudge) || !(has(victim, guarding) || has(victim, covering))) return;
    lift(attacker, grudge);
    note(fight, attacker, 'The grudge drains away');
  },
};

export const keepsake: Character = {
  id: 'keepsake',
  name: 'The Keepsake',
  about: 'Every hit makes him stronger, until someone stands still and Guards his blow.',
  isBoss: true,
  stats: stats(760, 84, 15, 54),
  traits: [unforgiven],
  temper: 'hunter',
  techniques: [
    strike('Slam the Door', 1.3),
    strike('Things He Said', 0.6, { hits: 3, rest: 2 }),
    beam('Ebb Cannon', 0.95, { reach: 'enemies', rest: 3 }),
  ],
};
