import type { Character } from '../../character';
import type { Effect, Status } from '../../effect';
import type { Fighter } from '../../fight';
import { lift, stack, stacksOf } from '../../rules/holding';
import { heal, note } from '../../rules/vitals';
import { beam, bolt, stats } from '../foes/moves';
import { encased } from '../statuses';

/** In hundredths of her full health. */
const LASTING_DAMAGE = 14;

const lastingDamage = ({ stats: { hp } }: Fighter) => Math.ceil((hp * LASTING_DAMAGE) / 100);

const chipped: Status = {
  id: 'chipped',
  name: 'Chipped',
  text: `The damage since her last turn. Below ${LASTING_DAMAGE}% of her full health, she undoes it.`,
  tally: (damage, self) => `${damage}/${lastingDamage(self)}`,
  worth: 0,
};

const conservation: Effect = {
  id: 'conservation',
  name: 'Conservation',
  text: `Undoes each round’s damage, unless it comes to ${LASTING_DAMAGE}% of her full health.`,
  afterTaking: (fight, { victim }, damage) => stack(fight, victim, chipped, damage),
  onTurn(fight, self) {
    const damage = stacksOf(self, chipped);
    lift(self, chipped);
    if (damage === 0) return;
    const lasts = damage >= lastingDamage(self);
    note(fight, self, lasts ? 'The crack holds' : 'As it was');
    if (!lasts) heal(fight, self, damage);
  },
};

export const curator: Character = {
  id: 'curator',
  name: 'The Curator',
  about: 'She undoes small wounds. Save your ki, then strike all together.',
  isBoss: true,
  stats: stats(1150, 84, 10, 15),
  traits: [conservation],
  techniques: [
    bolt('Do Not Touch', 1.3),
    bolt('Acquire', 1, { rest: 4, gives: [[encased, 2]] }),
    beam('Closing Time', 0.85, { reach: 'enemies', rest: 2 }),
  ],
};
