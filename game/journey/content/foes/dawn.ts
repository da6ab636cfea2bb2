// The coast: Brack's wreckers, what the tide left, and the Dray's scouts.

import type { Character } from '../../character';
import { burning, exposed, inspired, poised, weakened } from '../statuses';
import { bolt, foeMove, stats, strike } from './moves';
import { desperate, plated, spined } from './traits';

export const wrecker: Character = {
  id: 'wrecker',
  name: 'Wrecker',
  about: 'Winds up a haymaker. Guard it.',
  stats: stats(120, 20, 5, 40),
  techniques: [strike('Cuff', 1), strike('Haymaker', 2.6, { windUp: 1, rest: 2 })],
};

export const slinger: Character = {
  id: 'slinger',
  name: 'Slinger',
  about: 'Frail, and picks on the hurt.',
  stats: stats(90, 22, 0, 60),
  temper: 'bully',
  techniques: [bolt('Sling', 1), bolt('Pitch Pot', 0.6, { rest: 2, gives: [[burning, 2]] })],
};

export const bosun: Character = {
  id: 'bosun',
  name: 'Bosun',
  about: 'Makes the whole crew hit harder.',
  stats: stats(170, 21, 15, 45),
  techniques: [
    strike('Rope End', 1),
    foeMove('All Hands', 'friends', { rest: 3, gives: [[inspired, 2]] }),
  ],
};

export const shellback: Character = {
  id: 'shellback',
  name: 'Shellback',
  about: 'Slow and plated. Use ki.',
  stats: stats(170, 25, 20, 20),
  traits: [plated],
  techniques: [strike('Pinch', 1), strike('Crack Open', 1.1, { rest: 2, gives: [[exposed, 2]] })],
};

export const brineHag: Character = {
  id: 'brine-hag',
  name: 'Brine Hag',
  about: 'Heals her friends, and saps yours.',
  stats: stats(140, 20, 5, 52),
  temper: 'spoiler',
  techniques: [
    bolt('Salt Spit', 0.9),
    bolt('Cold Current', 0.7, { rest: 2, gives: [[weakened, 2]] }),
    foeMove('Kelp Wrap', 'friend', { rest: 1, heals: 0.35 }),
  ],
};

export const urchin: Character = {
  id: 'urchin',
  name: 'Urchin',
  about: 'Hurts to strike, and sprays spines.',
  stats: stats(150, 22, 10, 35),
  traits: [spined],
  techniques: [strike('Prod', 1), bolt('Spine Spray', 0.6, { reach: 'enemies', rest: 2 })],
};

export const drayScout: Character = {
  id: 'dray-scout',
  name: 'Dray Scout',
  about: 'Fast. Do not aim your best at one who is poised.',
  stats: stats(135, 23, 5, 75),
  traits: [desperate],
  temper: 'hunter',
  techniques: [
    strike('Two Steps', 0.55, { hits: 2 }),
    foeMove('Heron Step', 'self', { rest: 3, gives: [[poised, 3]] }),
  ],
};
