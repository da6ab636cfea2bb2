import type { Descent } from '../../../descent';
import type { MapEvent } from '../../../map-event';
import { needsRoomFor } from '../shared/conditions';

const knowsChorister = ({ marks }: Descent) => marks.includes('sung');

export const party: MapEvent = {
  id: 'party',
  title: 'The Birthday Party',
  lines: (descent) => [
    'Somebody will be six at six o’clock. The guests have not liked to start.',
    knowsChorister(descent)
      ? 'A small, borrowed breath in your chest knows the song.'
      : 'The name on the cake has been torn down the middle. Half of it is yours.',
  ],
  choices: [
    {
      id: 'cake',
      label: 'Cut the cake',
      terms: 'Gain 15 health. The Minder’s bullets fly 10% faster.',
      outcome: { line: 'You have spoilt your tea, and she will know.', hp: 15, mark: 'sticky' },
    },
    {
      id: 'present',
      label: 'Open the present',
      terms: 'Gain 40 Sparks, and a curse: the Glass Heart.',
      obstacle: needsRoomFor('glass-heart'),
      outcome: {
        line: 'The card says “Do not be frightened. It is meant to go bump.”',
        sparks: 40,
        relicId: 'glass-heart',
      },
    },
    {
      id: 'wish',
      label: 'Blow out the candles',
      terms: 'Gain 2 Resolve as each of the Minder’s phases begins.',
      isShown: (descent) => !knowsChorister(descent),
      outcome: { line: 'You do not tell. They all know. It is what they wished.', mark: 'wished' },
    },
    {
      id: 'sing',
      label: 'Lead the singing',
      terms: 'Gain a shield for each of the Minder’s phases.',
      isShown: knowsChorister,
      outcome: { line: 'Where the name should go, everyone hums.', mark: 'descant' },
    },
  ],
};
