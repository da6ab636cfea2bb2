// The bosses that the red team meets.

import { CENTRE_GUARD, TAIL_GUARD } from '../../../body/stances';
import type { Kit } from '../../kit';
import { akagi, GREAT_SWORD } from '../fighters/akagi';
import { RIVER, ren, STONE } from '../fighters/ren';
import { school, within } from '../moves/school';

const rampart = school(TAIL_GUARD).whirl('Rampart', {
  ticks: [28, 18, 40],
  step: 1.2,
  damage: 26,
  force: 'crushing',
});
const river = school(CENTRE_GUARD);
const ferry = river.thrust('Ferry', { ticks: [30, 6, 36], step: 3, damage: 22, force: 'heavy' });
const grief = river.cut('Father’s Cut', {
  slant: 128,
  ticks: [38, 6, 44],
  step: 3,
  damage: 34,
  force: 'crushing',
  isUnblockable: true,
});

export const akagiAtBay: Kit = {
  ...akagi,
  id: 'akagi/boss',
  heroId: akagi.id,
  epithet: 'Who Will Not Yield the Keep',
  rank: 'boss',
  size: 1.16,
  hp: 500,
  forms: [
    {
      ...GREAT_SWORD,
      name: 'The Wall',
      ability: { technique: rampart, cooldownSeconds: 9, suits: within(0, 3) },
    },
    { ...GREAT_SWORD, name: 'The Gate' },
    {
      ...GREAT_SWORD,
      name: 'The Keep',
      speed: 4.8,
      light: [...GREAT_SWORD.light, rampart],
      ability: { ...GREAT_SWORD.ability, cooldownSeconds: 6 },
    },
  ],
};

/** He has no Ghost Mode here: one blow must not end the battle. */
export const renAtBay: Kit = {
  ...ren,
  id: 'ren/boss',
  heroId: ren.id,
  epithet: 'At His Father’s Grave',
  description: 'River, then Stone, and then whatever is left.',
  rank: 'boss',
  hp: 440,
  finishers: undefined,
  temperament: { ...ren.temperament, patience: 1.3 },
  forms: [
    { ...RIVER, ability: { technique: ferry, cooldownSeconds: 7, suits: within(3, 5) } },
    { ...STONE, ability: { technique: STONE.heavy[1], cooldownSeconds: 7, suits: within(2.4, 4) } },
    {
      ...RIVER,
      name: 'Grief',
      speed: 5.6,
      ability: { technique: grief, cooldownSeconds: 6, suits: within(2, 5) },
    },
  ],
};
