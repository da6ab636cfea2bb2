import type { MapEvent } from '../../../map-event';
import { needsSparks, needsUntempered } from '../shared/conditions';

const BUTTON_SPARKS = 45;

export const buttonJar: MapEvent = {
  id: 'button-jar',
  title: 'The Button Jar',
  lines: ({ felled }) => [
    'She keeps one from everybody who comes undone, in case they are wanted.',
    felled.length > 0
      ? 'The top layer is all your own work. The jar has not forgotten.'
      : 'You have sent her none. The jar does not know what to make of you.',
  ],
  choices: [
    {
      id: 'handful',
      label: 'Take the bright ones',
      terms: 'Gain two relics, by chance. The Seamstress’s bullets fly 10% faster.',
      outcome: {
        line: 'The rest watch you go. She counts them every night.',
        randomRelics: 2,
        mark: 'watched',
      },
    },
    {
      id: 'pair',
      label: 'Sort them into pairs',
      terms: 'Lose 7 health, though never your last. Temper up to three relics.',
      obstacle: needsUntempered,
      outcome: { line: 'There are pins in there too. Two by two, they close.', hp: -7, tempers: 3 },
    },
    {
      id: 'buy',
      label: 'Buy one, and do it up',
      terms: `Pay ${BUTTON_SPARKS} Sparks. Gain 12 health and 6 max health.`,
      obstacle: needsSparks(BUTTON_SPARKS),
      outcome: {
        line: 'So that is where the draught was coming from.',
        sparks: -BUTTON_SPARKS,
        maxHp: 6,
        hp: 12,
      },
    },
  ],
};
