// The desert: an army that never went home, a chapel of wax, and the Noon King's court.

import type { Character } from '../../character';
import { burning, exposed, sealed, shielded, stunned } from '../statuses';
import { beam, bolt, foeMove, stats, strike } from './moves';
import { desperate, glazed, loyal, thirsty, volatile, waxen } from './traits';

export const pikeman: Character = {
  id: 'pikeman',
  name: 'Pikeman',
  about: 'Steps in front of the wounded.',
  stats: stats(230, 24, 30, 32),
  traits: [loyal],
  techniques: [
    strike('Jab', 1),
    foeMove('Close Ranks', 'friends', { rest: 4, gives: [[shielded, 2]] }),
  ],
};

export const sapper: Character = {
  id: 'sapper',
  name: 'Sapper',
  about: 'Fell him before the fuse burns down, and the blast is theirs.',
  stats: stats(150, 27, 5, 38),
  traits: [volatile],
  techniques: [
    strike('Spade', 0.9),
    bolt('Powder Keg', 2, { reach: 'enemies', windUp: 1, rest: 2 }),
  ],
};

export const mirage: Character = {
  id: 'mirage',
  name: 'Mirage',
  about: 'Ki slides off it. Use your fists.',
  stats: stats(175, 25, 0, 68),
  traits: [glazed, thirsty],
  temper: 'spoiler',
  techniques: [bolt('Heat Haze', 1), bolt('False Water', 0.9, { rest: 2, shiftsKi: -25 })],
};

export const wick: Character = {
  id: 'wick',
  name: 'Wick',
  about: 'Melts under ki.',
  stats: stats(105, 15, 0, 36),
  traits: [waxen],
  techniques: [bolt('Flicker', 1), bolt('Hot Wax', 0.5, { rest: 3, gives: [[burning, 2]] })],
};

export const snuffer: Character = {
  id: 'snuffer',
  name: 'Snuffer',
  about: 'Seals the skills of whoever has most ki.',
  stats: stats(210, 26, 15, 48),
  temper: 'spoiler',
  techniques: [strike('Bell Blow', 1.1), strike('Snuff', 0.8, { rest: 2, gives: [[sealed, 2]] })],
};

export const sundial: Character = {
  id: 'sundial',
  name: 'Dial Guard',
  about: 'Takes a turn to aim a terrible beam.',
  stats: stats(240, 27, 35, 28),
  temper: 'hunter',
  techniques: [strike('Gnomon', 1), beam('High Noon', 3.6, { windUp: 1, rest: 1 })],
};

export const bailiff: Character = {
  id: 'bailiff',
  name: 'Bailiff',
  about: 'Stuns, exposes, and gets worse when hurt.',
  stats: stats(220, 25, 15, 58),
  traits: [desperate],
  temper: 'bully',
  techniques: [
    strike('Dun', 1),
    strike('Distrain', 0.7, { rest: 4, gives: [[stunned, 1]] }),
    bolt('Final Notice', 0.7, { rest: 3, gives: [[exposed, 2]] }),
  ],
};
