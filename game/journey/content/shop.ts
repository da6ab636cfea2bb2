import type { Technique } from '../technique';
import { type Boons, type Seller, type Ware, wareOf } from '../ware';
import { item } from './basics';
import { inspired } from './statuses';

/** The bag holds so many of each, which keeps a hard fight from being bought outright. */
const STOCK_LIMIT = 4;

function stock(price: number, opensAfter: number, technique: Technique, limit = STOCK_LIMIT): Ware {
  return wareOf('item', technique, price, opensAfter, limit);
}

function upgrade(
  id: string,
  name: string,
  text: string,
  price: number,
  opensAfter: number,
  boons: Partial<Boons>,
): Ware {
  return { id, name, text, kind: 'upgrade', price, limit: 3, opensAfter, boons };
}

const fishCake = item('fish-cake', 'Fish Cake', {
  text: 'Heals a friend by 45%.',
  reach: 'friend',
  heals: 0.45,
});

export const dabble: Seller = {
  id: 'dabble',
  name: 'Dabble',
  title: 'Pedlar, always just ahead of you',
  greeting: 'I have no wish for a wish. I have a cart. Look at my cart.',
  opensAfter: 0,
  wares: [
    stock(30, 0, fishCake),
    stock(
      40,
      0,
      item('storm-tea', 'Storm Tea', {
        text: 'Gives a friend 60 ki.',
        reach: 'friend',
        shiftsKi: 60,
      }),
    ),
    stock(
      35,
      2,
      item('sour-plum', 'Sour Plum', {
        text: 'Clears a friend’s harmful effects, and heals 15%.',
        reach: 'friend',
        heals: 0.15,
        cleanses: true,
      }),
    ),
    stock(
      110,
      3,
      item('dawn-feather', 'Dawn Feather', {
        text: 'Brings a fallen ally back with 60% health.',
        reach: 'fallen',
        heals: 0.6,
      }),
      2,
    ),
    stock(
      150,
      8,
      item('hotpot', 'Hotpot', { text: 'Heals everyone by 40%.', reach: 'friends', heals: 0.4 }),
      2,
    ),
    stock(
      130,
      12,
      item('fire-pepper', 'Fire Pepper', {
        text: 'Inspires everyone for two turns.',
        reach: 'friends',
        gives: [[inspired, 2]],
      }),
      2,
    ),
    upgrade('warm-flask', 'Warm Flask', 'Begin each battle with 10% more ki.', 120, 2, {
      startingKi: 0.1,
    }),
    upgrade('tracker-lens', 'Tracker Lens', 'Finds weak points: 5% more critical hits.', 160, 4, {
      criticalChance: 0.05,
    }),
    upgrade('coin-sieve', 'Coin Sieve', 'Battles pay 10% more Coin.', 140, 4, { coin: 0.1 }),
    upgrade(
      'light-sandals',
      'Light Sandals',
      'Everyone has 6 more speed, and may act sooner.',
      180,
      8,
      {
        speed: 6,
      },
    ),
  ],
};
