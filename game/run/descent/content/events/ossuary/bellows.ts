import { sin } from '../../../../../core/maths';
import { fromSide, ORB, spaced } from '../../../../content/pattern-kit';
import type { Pattern, Script } from '../../../../pattern';
import type { MapEvent } from '../../../map-event';

/** In gusts, with a lull between them. */
const breathe: Script = (bullet, { flip }) =>
  bullet.setVelocity(-flip * (2.4 + 1.7 * sin(bullet.seconds * 2.4 + 0.8)), bullet.vy);

const draught: Pattern = {
  id: 'bellows-draught',
  name: 'The Draught',
  volleys: [
    {
      every: [0.75, 0.6],
      fire(wave) {
        const lift = wave.random.spread(0.7);
        for (const y of spaced(5, 1.45))
          wave.fire({ ...fromSide(wave.flip, y + lift), shape: ORB, speed: 3, script: breathe });
      },
    },
  ],
};

export const bellows: MapEvent = {
  id: 'bellows',
  title: 'The Bellows',
  lines: ({ marks }) => [
    'These are the organ’s lungs. Every note that he plays is breathed here first.',
    marks.includes('sung')
      ? 'The chorister has chalked an arrow on the weakest seam.'
      : 'It is the only warm place in the Ossuary.',
  ],
  choices: [
    {
      id: 'slash',
      label: 'Slash the seam',
      terms:
        'Dodge its cinders. With one hit or none, the Organist’s bullets fly 15% slower. The wounds are real.',
      isShown: ({ marks }) => !marks.includes('sung'),
      outcome: { line: 'Far above, a great chord sags into a wheeze.', mark: 'winded' },
      trial: {
        pattern: draught,
        allowedHits: 1,
        failure: { line: 'It breathes you out across the floor, and goes on breathing.' },
      },
    },
    {
      id: 'arrow',
      label: 'Cut along the arrow',
      terms: 'The Organist’s bullets fly 15% slower.',
      isShown: ({ marks }) => marks.includes('sung'),
      outcome: {
        line: 'It parts like wet paper. Somewhere, a small voice giggles.',
        mark: 'winded',
      },
    },
    {
      id: 'stoke',
      label: 'Stoke it, and sleep',
      terms: 'Gain 20 health and temper a relic. The Organist’s bullets fly 10% faster.',
      outcome: {
        line: 'You wake mended. Overhead, the music has found its second wind.',
        hp: 20,
        tempers: 1,
        mark: 'stoked',
      },
    },
  ],
};
