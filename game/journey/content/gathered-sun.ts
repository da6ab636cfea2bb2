import type { Status } from '../effect';
import { lift, stack, stacksOf } from '../rules/holding';
import { note } from '../rules/vitals';
import { skill } from './basics';

/** Its power at each size, in plain attacks. */
const SUN_POWERS = [2.1, 4.6, 8] as const;

const feedTheSun = skill('feed-the-sun', 'Feed the Sun', 0, {
  text: 'Hold it for another turn, and it grows.',
  reach: 'self',
  refuses: (user) =>
    stacksOf(user, gathering) === SUN_POWERS.length ? 'It can grow no more' : null,
  after: (fight, user) => stack(fight, user, gathering, 1),
});

const throwTheSun = skill('throw-the-sun', 'Throw the Sun', 0, {
  text: 'Bring it down on every foe, through any defence.',
  reach: 'enemies',
  blow: { force: 'sun', power: 1, pierces: true },
  swell: (user) => SUN_POWERS[stacksOf(user, gathering) - 1],
  after: (_, user) => lift(user, gathering),
});

export const gathering: Status = {
  id: 'gathering',
  name: 'Gathering',
  text: 'Holds up the Sun. A blow aimed at him shrinks it, unless a friend guards.',
  worth: 0,
  only: [feedTheSun, throwTheSun],
  most: SUN_POWERS.length,
  afterTaking(fight, { victim, technique }, damage) {
    if (technique.reach !== 'enemy' || damage === 0 || stacksOf(victim, gathering) < 2) return;
    stack(fight, victim, gathering, -1);
    note(fight, victim, 'The Sun shrinks');
  },
};

export const gatheredSun = skill('gathered-sun', 'Gathered Sun', 45, {
  text: 'Grow a sun for up to three turns, then throw it at every foe. Allies who Guard protect it.',
  reach: 'self',
  after: (fight, user) => stack(fight, user, gathering, 1),
});
