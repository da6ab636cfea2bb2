import type { Ally } from '../character';
import { skill } from './basics';
import {
  burning,
  covering,
  exposed,
  inspired,
  mending,
  poised,
  shielded,
  stunned,
  weakened,
} from './statuses';

export const smellingSalts = skill('smelling-salts', 'Smelling Salts', 50, {
  text: 'Bring a fallen friend back, with half their health.',
  reach: 'fallen',
  rest: 3,
  heals: 0.5,
});

export const pim: Ally = {
  id: 'pim',
  name: 'Pim',
  role: 'Healer',
  about: 'Mends wounds and clears harmful effects.',
  wish: 'To take back one spoonful.',
  stats: { hp: 170, ki: 100, power: 22, defence: 10, speed: 50 },
  techniques: [
    skill('poultice', 'Poultice', 26, {
      text: 'Heal a friend by 40%.',
      reach: 'friend',
      rest: 1,
      heals: 0.4,
    }),
    skill('clear-spring', 'Clear Spring', 44, {
      text: 'Heal everyone by 12%, clear harmful effects, and leave them mending.',
      reach: 'friends',
      rest: 3,
      heals: 0.12,
      cleanses: true,
      gives: [[mending, 2]],
    }),
    smellingSalts,
  ],
};

export const hob: Ally = {
  id: 'hob',
  name: 'Hob',
  role: 'Guardian',
  about: 'Takes the blows that were meant for others.',
  wish: 'To have said no, just once.',
  stats: { hp: 300, ki: 70, power: 27, defence: 40, speed: 30 },
  techniques: [
    skill('stand-behind-me', 'Stand Behind Me', 14, {
      text: 'Take every blow aimed at a friend, at 45% less.',
      reach: 'self',
      gives: [[covering, 1]],
    }),
    skill('toll-bar', 'Toll Bar', 30, {
      text: 'A shoulder charge that stuns, and so breaks off a wind-up.',
      reach: 'enemy',
      rest: 3,
      blow: { force: 'strike', power: 1.4 },
      gives: [[stunned, 1]],
    }),
  ],
};

export const fogBell = skill('fog-bell', 'Fog Bell', 34, {
  text: 'Shield everyone for two turns.',
  reach: 'friends',
  rest: 3,
  gives: [[shielded, 2]],
});

export const ampa: Ally = {
  id: 'ampa',
  name: 'Ampa',
  role: 'Beacon',
  about: 'Gives ki to others, and makes them hit harder.',
  wish: 'One ship that needs a light.',
  stats: { hp: 200, ki: 130, power: 24, defence: 30, speed: 62 },
  techniques: [
    skill('guiding-light', 'Guiding Light', 30, {
      text: 'Give a friend 35 ki, and inspire them for two turns.',
      reach: 'other',
      rest: 2,
      shiftsKi: 35,
      gives: [[inspired, 2]],
    }),
    skill('long-lens', 'Long Lens', 34, {
      text: 'A narrow beam, through any defence.',
      reach: 'enemy',
      rest: 1,
      blow: { force: 'beam', power: 2.3, pierces: true },
    }),
    fogBell,
  ],
};

export const kessa: Ally = {
  id: 'kessa',
  name: 'Kessa',
  role: 'Duellist',
  about: 'Moves first, hits hardest, and bruises easily.',
  wish: 'Four hundred names struck off a ledger.',
  stats: { hp: 175, ki: 80, power: 35, defence: 5, speed: 85 },
  techniques: [
    skill('four-winds', 'Four Winds', 26, {
      text: 'Four kicks, faster than the eye.',
      reach: 'enemy',
      rest: 2,
      blow: { force: 'strike', power: 0.62, hits: 4 },
    }),
    skill('after-you', 'After You', 12, {
      text: 'Dodge the next blow aimed at you, and answer it.',
      reach: 'self',
      rest: 2,
      gives: [[poised, 2]],
    }),
  ],
};

export const vey: Ally = {
  id: 'vey',
  name: 'Vey',
  role: 'Saboteur',
  about: 'Makes foes weak, and easy to hurt.',
  wish: 'Exhibit 412.',
  stats: { hp: 185, ki: 100, power: 27, defence: 15, speed: 72 },
  techniques: [
    skill('find-the-flaw', 'Find the Flaw', 24, {
      text: 'A bolt that leaves a foe exposed for three turns.',
      reach: 'enemy',
      rest: 2,
      blow: { force: 'bolt', power: 1.1 },
      gives: [[exposed, 3]],
    }),
    skill('spilt-ink', 'Spilt Ink', 34, {
      text: 'Splash every foe, and weaken them for two turns.',
      reach: 'enemies',
      rest: 3,
      blow: { force: 'bolt', power: 0.55 },
      gives: [[weakened, 2]],
    }),
  ],
};

export const ilo: Ally = {
  id: 'ilo',
  name: 'Ilo',
  role: 'Artillery',
  about: 'Sets whole lines of foes alight, and must be protected.',
  wish: 'Has never been asked before.',
  stats: { hp: 150, ki: 110, power: 33, defence: 0, speed: 42 },
  techniques: [
    skill('wildfire', 'Wildfire', 44, {
      text: 'Scorch every foe, and leave them burning.',
      reach: 'enemies',
      rest: 2,
      blow: { force: 'bolt', power: 0.9 },
      gives: [[burning, 2]],
    }),
    skill('both-ends', 'Both Ends', 44, {
      text: 'A beam of white fire.',
      reach: 'enemy',
      rest: 2,
      blow: { force: 'beam', power: 3.1 },
    }),
  ],
};

export const ALLIES: readonly Ally[] = [pim, hob, ampa, kessa, vey, ilo];
