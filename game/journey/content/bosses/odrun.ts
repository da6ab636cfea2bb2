import type { Character } from '../../character';
import { beam, stats, strike } from '../foes/moves';
import { weakened } from '../statuses';

export const odrun: Character = {
  id: 'odrun',
  name: 'Marshal Odrun',
  about: 'His Last Salvo takes more than a full bar of health. Guard it, or stun him first.',
  isBoss: true,
  stats: stats(660, 52, 25, 22),
  techniques: [
    strike('Baton', 1.3),
    strike('Dress the Line', 1.2, { rest: 2, gives: [[weakened, 2]] }),
    beam('Last Salvo', 0, { share: 1.2, reach: 'enemies', windUp: 1, rest: 3 }),
  ],
};
