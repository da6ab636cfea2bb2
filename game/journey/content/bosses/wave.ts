import type { Character } from '../../character';
import type { Effect, Status } from '../../effect';
import { stack, stacksOf } from '../../rules/holding';
import { enemiesOf, loseHp, note } from '../../rules/vitals';
import { bolt, stats, strike } from '../foes/moves';

const WAVE_TURNS = 20;

const looming: Status = {
  id: 'looming',
  name: 'Falls in',
  text: 'The turns that are left before it falls on the town.',
  worth: 0,
  tally: String,
};

const theWholeSea: Effect = {
  id: 'the-whole-sea',
  name: 'The Whole Sea',
  text: `Takes a tenth from everything but the Gathered Sun, and falls after ${WAVE_TURNS} turns.`,
  taken: ({ blow }) => (blow.force === 'sun' ? 1 : 0.1),
  onFight: (fight, self) => stack(fight, self, looming, WAVE_TURNS),
  onTurn(fight, self) {
    stack(fight, self, looming, -1);
    if (stacksOf(self, looming) > 0) return;
    // It is a deadline and not a blow, so no assist sees the party through it.
    note(fight, self, 'It falls on the town');
    for (const fighter of enemiesOf(fight, self)) loseHp(fight, fighter, fighter.hp);
  },
  foretells: (self) => (stacksOf(self, looming) === 1 ? 'Falls, and all is lost' : null),
};

export const wave: Character = {
  id: 'wave',
  name: 'The Ninth Wave',
  about: 'Only the Gathered Sun can stop it. Sefu teaches it. Guard Aro while it grows.',
  isBoss: true,
  stats: stats(950, 95, 0, 10),
  traits: [theWholeSea],
  temper: 'hunter',
  techniques: [strike('Breaker', 1.6), bolt('Spindrift', 0.75, { reach: 'enemies', rest: 2 })],
};
