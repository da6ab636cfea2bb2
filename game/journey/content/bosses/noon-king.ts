import type { Character } from '../../character';
import type { Effect, Status } from '../../effect';
import { FOR_GOOD, give, lift } from '../../rules/holding';
import type { Force } from '../../technique';
import { beam, bolt, stats, strike } from '../foes/moves';

function face(
  name: string,
  text: string,
  isHurtBy: (force: Force) => boolean,
  other: () => Status,
): Status {
  const status: Status = {
    id: name.toLowerCase(),
    name,
    text,
    worth: 0,
    taken: ({ blow }) => (isHurtBy(blow.force) ? 1 : 0),
    afterTaking(fight, { victim, blow }) {
      if (!isHurtBy(blow.force)) return;
      lift(victim, status);
      give(fight, victim, [other(), FOR_GOOD]);
    },
  };
  return status;
}

const gilded = face(
  'Gilded',
  'Only ki can hurt him.',
  (force) => force !== 'strike',
  (): Status => mirrored,
);
const mirrored = face(
  'Mirrored',
  'Only a strike can hurt him.',
  (force) => force === 'strike',
  (): Status => gilded,
);

const twoFaces: Effect = {
  id: 'two-faces',
  name: 'Two Faces',
  text: 'One face stops strikes, and the other ki. Each hit that hurts turns him round.',
  onFight: (fight, self) => give(fight, self, [gilded, FOR_GOOD]),
};

export const noonKing: Character = {
  id: 'noon-king',
  name: 'The Noon King',
  about: 'Hit him with ki, then a strike, then ki again. Mind the turn order.',
  isBoss: true,
  stats: stats(880, 98, 10, 46),
  traits: [twoFaces],
  temper: 'spoiler',
  techniques: [
    strike('Sceptre', 1.3),
    bolt('Tithe', 0.65, { reach: 'enemies', rest: 2, shiftsKi: -15 }),
    beam('Meridian', 3.6, { windUp: 1, rest: 3 }),
  ],
};
