import type { MapEvent } from '../../../map-event';
import { needsRoomFor } from '../shared/conditions';

export const chorister: MapEvent = {
  id: 'chorister',
  title: 'The Lost Chorister',
  lines: ({ felled, spared }) => [
    'The rest of the choir went into the organ. He was told to mind the candle.',
    felled.length > spared.length
      ? '“I heard what you did upstairs,” he says, and holds it closer.'
      : '“I would sing for you,” he says, “but I have no breath left to do it with.”',
  ],
  choices: [
    {
      id: 'breath',
      label: 'Lend him breath',
      terms: 'Lose 5 max health. He sings you a shield for each of the Organist’s phases.',
      outcome: {
        line: 'One thin, true note. He will be there when the organ starts.',
        maxHp: -5,
        mark: 'sung',
      },
    },
    {
      id: 'candle',
      label: 'Take the candle',
      terms: 'Gain 45 Sparks, and a curse: the Corpse Candle.',
      obstacle: needsRoomFor('corpse-candle'),
      outcome: {
        line: 'He does not cry. He has nothing to do that with, either.',
        sparks: 45,
        relicId: 'corpse-candle',
        mark: 'thief',
        isMisdeed: true,
      },
    },
    {
      id: 'sit',
      label: 'Sit with him',
      terms: 'Gain 4 health.',
      outcome: { line: 'You share the hymn book. It is upside down. Neither of you minds.', hp: 4 },
    },
  ],
};
