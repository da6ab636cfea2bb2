import { POLE_GUARD } from '../../../body/stances';
import type { Form, Kit } from '../../kit';
import { school, within } from '../moves/school';

const glaive = school(POLE_GUARD);

const sweep = glaive.cut('Harvest', {
  slant: 92,
  ticks: [30, 9, 32],
  step: 0.5,
  damage: 18,
  force: 'heavy',
});
const backSweep = glaive.cut('Gleaning', {
  slant: -86,
  ticks: [24, 9, 36],
  step: 0.5,
  damage: 18,
  force: 'heavy',
});
const jab = glaive.thrust('Tax', { ticks: [22, 6, 36], step: 0.7, damage: 16 });
const chop = glaive.cut('Verdict', {
  slant: 8,
  ticks: [40, 7, 46],
  step: 0.8,
  damage: 28,
  force: 'crushing',
  breaksGuard: true,
});
const wheel = glaive.whirl('Siege Wheel', {
  ticks: [28, 20, 42],
  step: 1.4,
  damage: 24,
  force: 'crushing',
});
const charge = glaive.thrust('Iron Road', {
  ticks: [40, 9, 48],
  step: 3.6,
  damage: 28,
  force: 'crushing',
  isUnblockable: true,
});
const quake = glaive.cut('The Earth Kneels', {
  slant: 0,
  leap: 0.7,
  ticks: [46, 6, 56],
  step: 2.4,
  damage: 32,
  force: 'crushing',
  shock: 2.8,
  isUnblockable: true,
});

const PATIENCE: Form = {
  name: 'Patience',
  stance: POLE_GUARD,
  speed: 3.4,
  light: [sweep, backSweep],
  heavy: [chop],
  ability: { technique: jab, cooldownSeconds: 6, suits: within(3, 4.2) },
};

export const ironKhan: Kit = {
  id: 'iron-khan',
  name: 'The Iron Khan',
  epithet: 'Who Holds the Castle',
  description: 'A glaive, swung as if the yard were a field of barley.',
  rank: 'boss',
  size: 1.3,
  hp: 720,
  guard: 90,
  temperament: { footwork: 'presses', patience: 1.2, heavies: 0.35, dodges: 0 },
  forms: [
    PATIENCE,
    {
      ...PATIENCE,
      name: 'Anger',
      speed: 4,
      light: [sweep, backSweep, jab],
      ability: { technique: charge, cooldownSeconds: 7, suits: within(2.8, 7) },
    },
    {
      ...PATIENCE,
      name: 'Ruin',
      speed: 4.6,
      light: [jab, sweep, backSweep, wheel],
      heavy: [chop, charge],
      ability: { technique: quake, cooldownSeconds: 8, suits: within(0, 6) },
    },
  ],
};
