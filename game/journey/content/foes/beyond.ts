// The Collection: its staff, and what has got out of the cases.

import type { Character } from '../../character';
import { encased, exposed, inspired, mending, poised, sealed, weakened } from '../statuses';
import { beam, bolt, foeMove, stats, strike } from './moves';
import { desperate, glazed, loyal, plated, spined, thirsty } from './traits';

export const usher: Character = {
  id: 'usher',
  name: 'Usher',
  about: 'Seals skills, politely.',
  stats: stats(240, 27, 15, 64),
  temper: 'spoiler',
  techniques: [strike('This Way', 1.1), bolt('Hush', 0.8, { rest: 2, gives: [[sealed, 2]] })],
};

export const moth: Character = {
  id: 'moth',
  name: 'Amber Moth',
  about: 'Drinks ki, and dusts everyone with weakness.',
  stats: stats(180, 25, 0, 80),
  traits: [thirsty],
  techniques: [
    bolt('Wingbeat', 1),
    bolt('Old Dust', 0.4, { reach: 'enemies', rest: 4, gives: [[weakened, 1]] }),
  ],
};

export const caryatid: Character = {
  id: 'caryatid',
  name: 'Caryatid',
  about: 'Plated, and shields the wounded. Pierce her, or sweep them all.',
  stats: stats(300, 29, 45, 18),
  traits: [plated, loyal],
  techniques: [
    strike('Lintel', 1.1),
    strike('Bring the Roof', 1.7, { reach: 'enemies', windUp: 1, rest: 3 }),
  ],
};

export const restorer: Character = {
  id: 'restorer',
  name: 'Restorer',
  about: 'Puts the fallen back together. Fell it first.',
  stats: stats(230, 23, 10, 44),
  techniques: [
    bolt('Solvent', 0.8, { gives: [[exposed, 1]] }),
    foeMove('Varnish', 'friend', { rest: 2, heals: 0.2, gives: [[mending, 2]] }),
    foeMove('Restore', 'fallen', { rest: 2, heals: 0.5 }),
  ],
};

export const champion: Character = {
  id: 'champion',
  name: 'Kept Champion',
  about: 'Hits hardest when hurt, so finish him at one go.',
  stats: stats(310, 31, 20, 56),
  traits: [desperate],
  temper: 'hunter',
  techniques: [
    strike('Old Glory', 0.45, { hits: 3 }),
    foeMove('Take a Bow', 'self', {
      rest: 4,
      gives: [
        [inspired, 2],
        [poised, 2],
      ],
    }),
  ],
};

export const shard: Character = {
  id: 'shard',
  name: 'Shard',
  about: 'Turns ki aside, and cuts the hand that strikes it.',
  stats: stats(200, 29, 10, 50),
  traits: [glazed, spined],
  temper: 'bully',
  techniques: [
    bolt('Splinter', 1, { pierces: true }),
    beam('Refract', 0.75, { reach: 'enemies', rest: 2 }),
  ],
};

export const collector: Character = {
  id: 'collector',
  name: 'Collector',
  about: 'Pours amber over one of you. Guard it, or cleanse it.',
  stats: stats(260, 27, 20, 40),
  techniques: [strike('Pin', 1.1), bolt('Acquire', 0.6, { rest: 4, gives: [[encased, 2]] })],
};
