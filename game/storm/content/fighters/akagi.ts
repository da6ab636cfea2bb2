import { TAIL_GUARD } from '../../../body/stances';
import type { Form, Kit } from '../../kit';
import { school, within } from '../moves/school';

const great = school(TAIL_GUARD);

export const GREAT_SWORD: Form = {
  name: 'Great sword',
  stance: TAIL_GUARD,
  speed: 4.4,
  light: [
    great.cut('Gatekeeper', {
      slant: 100,
      ticks: [24, 8, 32],
      step: 0.5,
      damage: 21,
      isArmoured: true,
    }),
    great.cut('Portcullis', {
      slant: -40,
      ticks: [24, 8, 36],
      step: 0.6,
      damage: 21,
      force: 'heavy',
      isArmoured: true,
    }),
  ],
  heavy: [
    great.cut('Keystone', {
      slant: 10,
      ticks: [36, 7, 42],
      step: 0.9,
      damage: 34,
      force: 'crushing',
      isArmoured: true,
    }),
  ],
  ability: {
    cooldownSeconds: 11,
    suits: within(2, 4.5),
    technique: great.cut('The Mountain Falls', {
      slant: 0,
      leap: 0.55,
      ticks: [40, 6, 46],
      step: 1.8,
      damage: 28,
      force: 'crushing',
      shock: 2.2,
      isUnblockable: true,
      isArmoured: true,
    }),
  },
};

export const akagi: Kit = {
  id: 'akagi',
  name: 'Lord Akagi',
  epithet: 'The Red Keep',
  description: 'A great sword: slow, heavy and devastating. Light blows do not stop his swing.',
  rank: 'hero',
  size: 1.1,
  hp: 250,
  guard: 70,
  forms: [GREAT_SWORD],
  temperament: { footwork: 'holdsCentre', patience: 1, heavies: 0.3, dodges: 0 },
};
