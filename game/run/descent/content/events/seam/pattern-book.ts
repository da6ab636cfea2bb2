import type { Descent } from '../../../descent';
import type { MapEvent } from '../../../map-event';
import { isCursed } from '../shared/conditions';

function marginNote({ spared }: Descent): string {
  const bosses = ['organist', 'minder'].filter((id) => spared.includes(id));
  return [
    'In the margin: “Went through both of the others. Too sharp?”',
    'In the margin: “Let one of them off. Might hold.”',
    'In the margin: “Let them both off. Dare not hope. Keep sewing.”',
  ][bosses.length];
}

export const patternBook: MapEvent = {
  id: 'pattern-book',
  title: 'The Pattern Book',
  lines: (descent) => [
    'It falls open at you. There are two ways to cut you out, and the shears are waiting.',
    marginNote(descent),
  ],
  choices: [
    {
      id: 'bone',
      label: 'Be cut as bone',
      terms: 'The Seamstress’s hits hurt 25% less. Your Strikes and Arts deal her 20% less.',
      outcome: { line: 'You will outlast it, whatever it was.', mark: 'bone' },
    },
    {
      id: 'blade',
      label: 'Be cut as blade',
      terms: 'Your Strikes and Arts deal the Seamstress 50% more. Her hits hurt 20% more.',
      outcome: { line: 'You will get there first, wherever it is.', mark: 'blade' },
    },
    {
      id: 'unpick',
      label: 'Rub out an alteration',
      terms: 'Lose your oldest curse, and its power. Gain 8 health.',
      isShown: isCursed,
      outcome: { line: 'It was only ever in pencil.', liftsCurse: true, hp: 8 },
    },
    {
      id: 'allowance',
      label: 'Ask to be let out',
      terms: 'Gain 5 health and 5 max health.',
      isShown: (descent) => !isCursed(descent),
      outcome: { line: 'She left room for you to grow. She always does.', maxHp: 5, hp: 5 },
    },
  ],
};
