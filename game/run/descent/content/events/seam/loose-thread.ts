import { cos, QUARTER_TURN, sin, TAU } from '../../../../../core/maths';
import { around, beam, fromSide, ORB, toward } from '../../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../../pattern';
import type { Descent } from '../../../descent';
import type { MapEvent } from '../../../map-event';

const FRIENDS_NEEDED = 5;
/** A figure is strung a thread at a time, and then there is a rest of so many threads. */
const FIGURE = { threads: 11, rest: 19, seconds: 0.067, eyeRadius: 1.35, warning: 1.5 };
const THREAD = { radius: 0.07, life: 0.35 };

function eyeOf({ angle, flip }: Wave, figure: number) {
  const bearing = angle + flip * figure * 1.05;
  return { x: cos(bearing) * 2.1, y: sin(bearing) * 1.5 };
}

/** Threads are strung round an eye, one after another, and snap tight together. The eye wanders. */
const catsCradle: Pattern = {
  id: 'thread-cradle',
  name: 'Cat’s Cradle',
  volleys: [
    {
      every: [FIGURE.seconds, FIGURE.seconds],
      fire(wave, count) {
        const length = FIGURE.threads + FIGURE.rest;
        const thread = count % length;
        if (thread >= FIGURE.threads) return;
        const bearing = (wave.flip * thread * TAU) / FIGURE.threads;
        const touch = around(eyeOf(wave, Math.floor(count / length)), bearing, FIGURE.eyeRadius);
        const warning = FIGURE.warning - (thread * FIGURE.seconds) / 2;
        wave.fire(beam(touch, bearing + QUARTER_TURN, { ...THREAD, warning }));
      },
    },
    {
      every: [2.2, 1.9],
      delay: 1.4,
      fire(wave, count) {
        const gate = fromSide(count % 2 ? 1 : -1, wave.random.spread(2.8));
        const heading = toward(gate, wave.soul);
        for (const speed of [2, 2.25])
          wave.fire({ ...gate, heading, shape: ORB, speed, warning: 0.5 });
      },
    },
  ],
};

const hasFriends = ({ spared }: Descent) => spared.length >= FRIENDS_NEEDED;

export const looseThread: MapEvent = {
  id: 'loose-thread',
  title: 'The Loose Thread',
  lines: (descent) => [
    'Somebody has been coming undone all the way down. You tut, and follow it.',
    hasFriends(descent)
      ? 'It is you. Far above, those you spared have taken hold of the other end.'
      : 'It is you. Far above, the other end smells of wood smoke.',
  ],
  choices: [
    {
      id: 'slack',
      label: 'Wind in some slack',
      terms:
        'Dodge the tangle. With one hit or none, the Seamstress’s bullets fly 15% slower. The wounds are real.',
      outcome: { line: 'Far below, somebody’s shoulders come down an inch.', mark: 'slack' },
      trial: {
        pattern: catsCradle,
        allowedHits: 1,
        failure: { line: 'You have made a thing that sailors have no name for.' },
      },
    },
    {
      id: 'pull',
      label: 'Pull it',
      terms: 'Lose 12 max health. Gain two relics, by chance.',
      outcome: {
        line: 'It is wonderful. Things drop out of your lining.',
        maxHp: -12,
        randomRelics: 2,
      },
    },
    {
      id: 'tug',
      label: 'Give two tugs',
      terms: 'Once, a hit of the Seamstress’s that would kill you leaves you 12 health.',
      isShown: hasFriends,
      outcome: { line: 'A long wait. Then two tugs back, and one for luck.', mark: 'held' },
    },
    {
      id: 'tuck',
      label: 'Tuck it in',
      terms: 'Gain 7 health.',
      isShown: (descent) => !hasFriends(descent),
      outcome: { line: 'Nobody will notice, so long as you do not breathe out.', hp: 7 },
    },
  ],
};
