import type { Descent } from '../../../descent';
import type { MapEvent } from '../../../map-event';
import { isThief, needsRelic, needsUntempered } from '../shared/conditions';

const isKind = (descent: Descent) =>
  !isThief(descent) &&
  (descent.spared.length > 0 || descent.marks.some((mark) => ['giver', 'sung'].includes(mark)));

function verdict(descent: Descent): string {
  if (isThief(descent)) return '“You have taken what was not offered. It weighs.”';
  if (isKind(descent)) return '“Somebody has spoken for you. That is rare, down here.”';
  return '“I know nothing of you, good or bad. That costs the usual.”';
}

export const toll: MapEvent = {
  id: 'toll',
  title: 'The Toll Keeper',
  lines: (descent) => ['The scales have begun to move before you reach them.', verdict(descent)],
  choices: [
    {
      id: 'name',
      label: 'Give your good name',
      terms: 'Temper two relics.',
      isShown: isKind,
      obstacle: needsUntempered,
      outcome: { line: 'The pan does not so much as tremble. “Paid,” she says.', tempers: 2 },
    },
    {
      id: 'relic',
      label: 'Put a relic in the pan',
      terms: 'Lose the relic that you found last. Gain two others, by chance.',
      obstacle: needsRelic,
      outcome: { line: 'It sinks. The other pan rises, full.', losesRelic: true, randomRelics: 2 },
    },
    {
      id: 'blood',
      label: 'Pay in marrow',
      terms: 'Lose 7 health, though never your last. Gain 50 Sparks.',
      isShown: (descent) => !isThief(descent),
      outcome: { line: '“Your change,” she says.', hp: -7, sparks: 50 },
    },
    {
      id: 'fine',
      label: 'Pay a thief’s fine',
      terms: 'Lose 10 health, though never your last.',
      isShown: isThief,
      outcome: { line: 'She takes it out of you a spoonful at a time.', hp: -10 },
    },
  ],
};
