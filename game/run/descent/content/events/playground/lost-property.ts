import type { MapEvent } from '../../../map-event';
import { isThief, needsRelic, needsSparks } from '../shared/conditions';

const AMENDS_SPARKS = 30;

export const lostProperty: MapEvent = {
  id: 'lost-property',
  title: 'Lost Property',
  lines: (descent) => [
    'Everything in the box has been labelled, and told that it will not be long.',
    isThief(descent)
      ? 'The coat looks at your pockets. It knows a thing that is missed.'
      : 'The coat holds something out. “Is this yours? Do say that it is.”',
  ],
  choices: [
    {
      id: 'claim',
      label: 'Say that it is yours',
      terms: 'Gain a relic, by chance. The Minder’s hits hurt 2 more.',
      outcome: {
        line: 'It is so glad to be fetched. Far off, somebody has heard a fib.',
        randomRelics: 1,
        mark: 'fibbed',
      },
    },
    {
      id: 'hand-in',
      label: 'Hand something in',
      terms: 'Lose the relic that you found last. Gain 10 health and 10 max health.',
      isShown: (descent) => !isThief(descent),
      obstacle: needsRelic,
      outcome: {
        line: 'You are given a gold star, and a vest that nearly fits.',
        losesRelic: true,
        maxHp: 10,
        hp: 10,
        mark: 'giver',
      },
    },
    {
      id: 'own-up',
      label: 'Own up',
      terms: `Pay ${AMENDS_SPARKS} Sparks. Gain 8 max health, and be a thief no longer.`,
      isShown: isThief,
      obstacle: needsSparks(AMENDS_SPARKS),
      outcome: {
        line: 'It is not angry. It was only disappointed. You stand a little taller.',
        sparks: -AMENDS_SPARKS,
        maxHp: 8,
        clearsMark: 'thief',
      },
    },
    {
      id: 'wait',
      label: 'Get in, and wait',
      terms: 'Gain 6 health.',
      outcome: { line: 'It is warm among the mittens. Nobody comes for you, either.', hp: 6 },
    },
  ],
};
