import { toTicks } from '../../../../../core/time';
import { BAR, beam, CENTRE, fromSide, spaced, UP } from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { formation, type Member } from '../../../formation';
import type { MapEvent } from '../../../map-event';

const CHALK = { shape: BAR, radius: 0.06 };
/** Four strokes, and a fifth across them. */
const TALLY: readonly Member[] = [
  ...spaced(4, 0.24).map((x) => ({ x, y: 0, ...CHALK, facing: UP, spine: 0.4 })),
  { ...CENTRE, ...CHALK, facing: 0.5, spine: 0.58 },
];
const ROWS = spaced(4, 1.8);

/** Her tallies march by in rows, each against the last, and now and then she peeps. */
const readyOrNot: Pattern = {
  id: 'seeker-tallies',
  name: 'Ready or Not',
  volleys: [
    {
      every: [1.6, 1.5],
      fire(wave, count) {
        for (const [row, y] of ROWS.entries()) {
          if ((row + count) % 2 === 1) continue;
          const mouth = fromSide(row % 2 === 0 ? wave.flip : -wave.flip, y);
          const speed = wave.by(1.9, 2.2);
          const flight = { mouth, origin: mouth, speed, unfoldingTicks: toTicks(0.5) };
          for (const shot of formation(flight, TALLY)) wave.fire({ ...shot, warning: 0.4 });
        }
      },
    },
    {
      every: [2.4, 2.1],
      delay: 1.8,
      fire: (wave, count) => wave.fire(beam(wave.soul, count % 2 ? UP : 0, { warning: 1.2 })),
    },
  ],
};

export const seeker: MapEvent = {
  id: 'seeker',
  title: 'The Seeker',
  lines: ({ spared }) => [
    'She was told to count until everyone had hidden. Then the world came apart.',
    spared.includes('organist')
      ? '“Nine million and six,” she says. “The music man sounds happier. And seven.”'
      : '“Nine million and six,” she says. “Something broke upstairs. And seven.”',
  ],
  choices: [
    {
      id: 'hide',
      label: 'Hide',
      terms: 'Dodge her counting. With one hit or none, find a relic. The wounds are real.',
      outcome: {
        line: 'It is a very good place. Somebody else thought so once, and left this.',
        randomRelics: 1,
      },
      trial: {
        pattern: readyOrNot,
        allowedHits: 1,
        failure: { line: '“I can hear you bleeding,” she says, and starts again from one.' },
      },
    },
    {
      id: 'found',
      label: 'Let her find you',
      terms: 'Lose 9 health, though never your last. The Minder’s bullets fly 15% slower.',
      outcome: {
        line: 'She is all edges, and hugs hard. She runs off to get under the Minder’s feet.',
        hp: -9,
        mark: 'found',
      },
    },
    {
      id: 'satchel',
      label: 'Go through her satchel',
      terms: 'Gain 30 Sparks. It is stealing, and will be remembered.',
      outcome: {
        line: 'Her dinner money. She does not peep.',
        sparks: 30,
        mark: 'thief',
        isMisdeed: true,
      },
    },
  ],
};
