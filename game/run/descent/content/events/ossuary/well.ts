import { fromEnd, HALF_WIDTH, spaced } from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import type { MapEvent } from '../../../map-event';
import { needsSparks } from '../shared/conditions';

const TOSS_SPARKS = 25;

/** Rows of teeth close from above and below, each with a tooth or two missing. */
const gullet: Pattern = {
  id: 'well-gullet',
  name: 'The Gullet',
  volleys: [
    {
      every: [1.05, 0.9],
      fire(wave, count) {
        const gap = wave.random.spread(HALF_WIDTH - 2.2);
        for (const x of spaced(17, 0.6))
          if (Math.abs(x - gap) > 0.75)
            wave.fire({ ...fromEnd(count % 3 ? -1 : 1, x), speed: 3.3 });
      },
    },
  ],
};

export const well: MapEvent = {
  id: 'well',
  title: 'The Well of Teeth',
  lines: () => [
    'Something precious glints a long way down its throat.',
    'The well is holding very still, as a dog does.',
  ],
  choices: [
    {
      id: 'climb',
      label: 'Climb down',
      terms: 'Dodge its teeth. With one hit or none, find a relic. The wounds are real.',
      outcome: {
        line: 'You come up wet, and richer. It sulks.',
        randomRelics: 1,
        mark: 'thief',
        isMisdeed: true,
      },
      trial: {
        pattern: gullet,
        allowedHits: 1,
        failure: { line: 'It chews for a while, and spits you out with nothing.' },
      },
    },
    {
      id: 'feed',
      label: 'Feed it',
      terms: `Pay ${TOSS_SPARKS} Sparks. Gain 6 health and 6 max health.`,
      obstacle: needsSparks(TOSS_SPARKS),
      outcome: {
        line: 'It swallows, sighs, and sends up a bucket of something warm.',
        sparks: -TOSS_SPARKS,
        maxHp: 6,
        hp: 6,
        mark: 'giver',
      },
    },
    {
      id: 'leave',
      label: 'Walk round it',
      terms: 'Nothing happens.',
      outcome: { line: 'Behind you, something closes with a small, disappointed click.' },
    },
  ],
};
