import { expect, it } from 'vitest';
import { fighterById, ROSTER } from '../../../game/run/content/fighters/roster';
import { describeSpecial } from '../../../game/run/fighter';
import { DESIGNS } from '../../../renderer/modes/run/art/figure';

const EXPECTED = [
  ['Sentry', 'sentry', 'bonecraft', 34, 7, 3, 7, 1],
  ['Blaster', 'blaster', 'bonecraft', 30, 9, 2, 7, 1],
  ['Classic', 'classic', 'bonecraft', 32, 8, 3, 7, 2],
  ['Vanguard', 'vanguard', 'bonecraft', 40, 7, 4, 6, 3],
  ['Little', 'little', 'bonecraft', 28, 7, 2, 9, 4],
  ['Undersell', 'undersell', 'bonecraft', 34, 8, 3, 7, 5],
  ['Phase', 'phase', 'bonecraft', 28, 10, 2, 8, 6],
  ['Scientist', 'scientist', 'bonecraft', 30, 9, 3, 7, 7],
  ['Dust', 'dust', 'bonecraft', 36, 10, 2, 6, 9],
  ['Swap Skeleton', 'swap-skeleton', 'bonecraft', 34, 8, 3, 7, 10],
  ['Last Breath', 'last-breath', 'bonecraft', 42, 9, 4, 6, 12],
  ['Blade', 'blade', 'fallen', 36, 7, 4, 6, 1],
  ['Rift', 'rift', 'fallen', 30, 8, 3, 8, 1],
  ['Fallen Child', 'fallen-child', 'fallen', 32, 9, 3, 7, 2],
  ['Mercybreaker', 'mercybreaker', 'fallen', 34, 10, 2, 7, 3],
  ['Red Echo', 'red-echo', 'fallen', 26, 11, 2, 9, 6],
  ['Swap Child', 'swap-child', 'fallen', 30, 10, 2, 8, 10],
];

it('has the 17 fighters with their stats and unlock levels', () => {
  const rows = ROSTER.map(({ name, id, faction, stats: { hp, atk, def, spd }, unlockLevel }) => [
    name,
    id,
    faction,
    hp,
    atk,
    def,
    spd,
    unlockLevel,
  ]);
  expect(rows).toEqual(EXPECTED);
});

it('gives each its own accent, tagline, special, headwear and aura', () => {
  const traits = [
    ({ accent }) => accent,
    ({ tagline }) => tagline,
    ({ special }) => special.name,
    ({ id }) => DESIGNS[id].wear,
    ({ id }) => DESIGNS[id].aura,
  ];
  for (const trait of traits) expect(new Set(ROSTER.map(trait)).size).toBe(ROSTER.length);
});

it.each(ROSTER)('states a different amount for each rank of $name', ({ special }) => {
  expect(new Set([0, 1, 2, 3, 4, 5].map((rank) => describeSpecial(special, rank))).size).toBe(6);
});

it('names an id that it does not know', () => {
  expect(() => fighterById('nobody')).toThrow('no fighter with the id "nobody"');
});
