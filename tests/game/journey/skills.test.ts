import { describe, expect, it } from 'vitest';
import { ALLIES, hob, pim } from '../../../game/journey/content/allies';
import { gathering } from '../../../game/journey/content/gathered-sun';
import { aro } from '../../../game/journey/content/hero';
import { weakened } from '../../../game/journey/content/statuses';
import { give, stacksOf } from '../../../game/journey/rules/holding';
import { command } from '../../../game/journey/rules/turns';
import {
  act,
  damageIn,
  FRIEND,
  ITEMS,
  order,
  POST,
  skirmish,
  statusesOf,
  THUG,
} from '../../support/journey';

const OWNERS = [aro, ...ALLIES];
const [USER, HURT, FALLEN, FOE, ARMOURED] = [0, 1, 2, 3, 4];

/** The user and one friend are hurt, low on ki and weakened, another has fallen, and one foe has armour. */
function use(id, targetId) {
  const owner = OWNERS.find(({ techniques }) => techniques.some((each) => each.id === id)) ?? aro;
  const fight = skirmish([owner, FRIEND, FRIEND], [POST, POST]);
  const { fighters } = fight;
  Object.assign(fighters[USER], { hp: 500, ki: 90 });
  Object.assign(fighters[HURT], { hp: 300, ki: 10 });
  fighters[FALLEN].hp = 0;
  fighters[ARMOURED].stats = { ...fighters[ARMOURED].stats, defence: 100 };
  give(fight, fighters[HURT], [weakened, 3]);
  const summarise = () =>
    fighters.map((fighter) => [fighter.hp, fighter.ki, ...statusesOf(fighter)].join(' '));
  const before = summarise();
  order(fight, id, targetId);
  return {
    fight,
    changed: Object.fromEntries(
      [...summarise().entries()].filter(([index, now]) => now !== before[index]),
    ),
  };
}

// What each leaves of everyone whom it changes: health, ki and statuses.
const RESULTS = {
  attack: [ARMOURED, { [USER]: '500 96', [ARMOURED]: '950 100' }],
  charge: [USER, { [USER]: '500 100 charging' }],
  guard: [USER, { [USER]: '500 100 guarding' }],
  'skipping-stone': [FOE, { [USER]: '500 76', [FOE]: '830 100' }],
  'tide-cannon': [FOE, { [USER]: '500 50', [FOE]: '700 100' }],
  'second-wind': [USER, { [USER]: '950 76' }],
  'anchor-drop': [FOE, { [USER]: '500 62', [FOE]: '870 100 stunned' }],
  squall: [FOE, { [USER]: '500 58', [FOE]: '875 100', [ARMOURED]: '937 100' }],
  'gull-rush': [FOE, { [USER]: '500 68', [FOE]: '775 100' }],
  'keel-breaker': [ARMOURED, { [USER]: '500 62', [ARMOURED]: '860 100 exposed' }],
  'slack-water': [USER, { [USER]: '500 80 poised' }],
  'gathered-sun': [USER, { [USER]: '500 45 gathering' }],
  undertow: [FOE, { [USER]: '500 68', [FOE]: '830 100 weakened' }],
  'horizon-line': [FOE, { [USER]: '500 35', [FOE]: '760 100', [ARMOURED]: '880 100' }],
  poultice: [HURT, { [USER]: '500 64', [HURT]: '700 10 weakened' }],
  'clear-spring': [USER, { [USER]: '620 46 mending', [HURT]: '420 10 mending' }],
  'smelling-salts': [FALLEN, { [USER]: '500 40', [FALLEN]: '500 100' }],
  'stand-behind-me': [USER, { [USER]: '500 76 covering' }],
  'toll-bar': [FOE, { [USER]: '500 60', [FOE]: '860 100 stunned' }],
  'guiding-light': [HURT, { [USER]: '500 60', [HURT]: '300 45 weakened inspired' }],
  'long-lens': [ARMOURED, { [USER]: '500 56', [ARMOURED]: '770 100' }],
  'fog-bell': [USER, { [USER]: '500 56 shielded', [HURT]: '300 10 weakened shielded' }],
  'four-winds': [FOE, { [USER]: '500 64', [FOE]: '752 100' }],
  'after-you': [USER, { [USER]: '500 78 poised' }],
  'find-the-flaw': [FOE, { [USER]: '500 66', [FOE]: '890 100 exposed' }],
  'spilt-ink': [
    FOE,
    { [USER]: '500 56', [FOE]: '945 100 weakened', [ARMOURED]: '972 100 weakened' },
  ],
  wildfire: [FOE, { [USER]: '500 46', [FOE]: '910 100 burning', [ARMOURED]: '955 100 burning' }],
  'both-ends': [FOE, { [USER]: '500 46', [FOE]: '690 100' }],
  'fish-cake': [HURT, { [HURT]: '750 10 weakened' }],
  'storm-tea': [HURT, { [HURT]: '300 70 weakened' }],
  'sour-plum': [HURT, { [HURT]: '450 10' }],
  'dawn-feather': [FALLEN, { [FALLEN]: '600 100' }],
  hotpot: [USER, { [USER]: '900 90', [HURT]: '700 10 weakened' }],
  'fire-pepper': [USER, { [USER]: '500 90 inspired', [HURT]: '300 10 weakened inspired' }],
};

it.each(Object.entries(RESULTS))(
  '%s does what it says, and no more',
  (id, [targetId, expected]) => {
    expect(use(id, targetId).changed).toEqual(expected);
  },
);

it('every skill and item is in that table', () => {
  const all = [...OWNERS.flatMap(({ techniques }) => techniques), ...ITEMS];
  expect(all.map(({ id }) => id).filter((id) => !RESULTS[id])).toEqual([]);
});

it('an item is used up, and is not wasted on someone who does not need it', () => {
  expect(use('fish-cake', HURT).fight.bag).toMatchObject({ 'fish-cake': 0, hotpot: 1 });
  expect(() => order(skirmish(), 'fish-cake', 0)).toThrow('Nobody needs it');
  expect(() => order(skirmish(), 'dawn-feather', 0)).toThrow('Nobody has fallen');
});

it('no skill or item can be spent for nothing by a party that needs nothing', () => {
  const stateOf = ({ fighters }) =>
    JSON.stringify(fighters.map((fighter) => [fighter.hp, statusesOf(fighter)]));
  const wasted = OWNERS.flatMap((owner) =>
    [...owner.techniques, ...ITEMS].flatMap(({ id }) =>
      [0, 1, 2].flatMap((targetId) => {
        const fight = skirmish([owner, FRIEND]);
        const before = stateOf(fight);
        const isSpent = 'events' in command(fight, { techniqueId: id, targetId });
        return isSpent && stateOf(fight) === before ? id : [];
      }),
    ),
  );
  expect(wasted).toEqual([]);
});

it('Poultice is only for whoever is hurt, and Second Wind also for one who is only weakened', () => {
  const fight = skirmish([pim, aro]);
  expect(() => order(fight, 'poultice', 1)).toThrow('Nobody needs it');
  fight.fighters[1].hp--;
  expect(() => order(fight, 'poultice', 0)).toThrow('cannot be used on that target');
  act(fight, 'poultice', 1);
  expect(() => order(fight, 'second-wind')).toThrow('Not needed');
  give(fight, fight.fighters[1], [weakened, 2]);
  order(fight, 'second-wind');
  expect(statusesOf(fight.fighters[1])).toEqual([]);
});

it('a skill says why it cannot be used: it is resting, or ki is short', () => {
  const fight = skirmish();
  act(fight, 'tide-cannon');
  expect(() => order(fight, 'tide-cannon')).toThrow('Ready next turn');
  act(fight, 'squall');
  expect(() => order(fight, 'tide-cannon')).toThrow('Needs 40 ki, has 28');
  act(fight, 'charge');
  expect(damageIn(act(fight, 'tide-cannon'), 1)).toBe(300);
});

it('Stand Behind Me takes a friend’s blow, at 45% less', () => {
  const fight = skirmish([aro, hob], [THUG]);
  act(fight, 'attack');
  const events = act(fight, 'stand-behind-me');
  expect([damageIn(events, 0), damageIn(events, 1)]).toEqual([0, 55]);
});

it('Slack Water dodges one blow, and answers it', () => {
  const fight = skirmish([aro], [THUG, THUG]);
  const events = act(fight, 'slack-water');
  expect([0, 1, 2].map((id) => damageIn(events, id))).toEqual([100, 120, 0]);
});

describe('the Gathered Sun', () => {
  it.each([
    [0, 210],
    [1, 460],
    [2, 800],
  ])('fed %i times deals %i to every foe', (feeds, damage) => {
    const fight = skirmish([aro], [POST, POST]);
    act(fight, 'gathered-sun');
    for (let fed = 0; fed < feeds; fed++) act(fight, 'feed-the-sun');
    const events = act(fight, 'throw-the-sun');
    expect([damageIn(events, 1), damageIn(events, 2), statusesOf(fight.fighters[0])]).toEqual([
      damage,
      damage,
      [],
    ]);
  });

  it('leaves Aro nothing else to do, and has a limit', () => {
    const fight = skirmish();
    act(fight, 'gathered-sun');
    expect(() => order(fight, 'attack')).toThrow('Aro cannot do that');
    act(fight, 'feed-the-sun');
    act(fight, 'feed-the-sun');
    expect(() => order(fight, 'feed-the-sun')).toThrow('It can grow no more');
  });

  it.each([
    ['guard', 2, 1000],
    ['attack', 1, 800],
  ])('with an ally who chooses %s, is size %i after two turns', (choice, size, hp) => {
    const fight = skirmish([aro, pim], [THUG]);
    for (const id of ['gathered-sun', choice, 'feed-the-sun', choice]) act(fight, id);
    expect([stacksOf(fight.fighters[0], gathering), fight.fighters[0].hp]).toEqual([size, hp]);
  });
});
