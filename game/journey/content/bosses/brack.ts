import type { Character } from '../../character';
import type { Effect, Status } from '../../effect';
import { give, has } from '../../rules/holding';
import { bolt, stats, strike } from '../foes/moves';

const cracked: Status = {
  id: 'cracked',
  name: 'Cracked',
  text: 'His shell is open.',
  worth: -1,
};

const shell: Effect = {
  id: 'shell',
  name: 'Shell',
  text: 'Takes a tenth from everything but a beam. A beam cracks it for three turns.',
  taken: ({ victim, blow }) => (blow.force === 'beam' || has(victim, cracked) ? 1 : 0.1),
  afterTaking(fight, { victim, blow }) {
    if (blow.force === 'beam') give(fight, victim, [cracked, 3]);
  },
};

export const brack: Character = {
  id: 'brack',
  name: 'Captain Brack',
  about: 'Only a beam gets through his shell. Old Nerin teaches one.',
  isBoss: true,
  stats: stats(720, 64, 10, 25),
  traits: [shell],
  techniques: [
    strike('Claw', 1.2),
    bolt('Grapeshot', 0.7, { reach: 'enemies', rest: 2 }),
    strike('Keelhaul', 3.4, { windUp: 1, rest: 3 }),
  ],
};
