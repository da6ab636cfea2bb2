import { toTicks } from '../../../../../core/time';
import {
  around,
  BAR,
  CENTRE,
  circle,
  fromEnd,
  fromSide,
  ORB,
  spaced,
  UP,
} from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { formation, GILDED_RADIUS, type Member } from '../../../formation';
import type { MapEvent } from '../../../map-event';
import { isThief, needsSparks } from '../shared/conditions';

const TEA = { hp: 10, thiefSparks: 30 };
/** In radians from straight down. */
const RAIN_SLANT = 0.22;
const RAINDROP = { shape: BAR, radius: 0.045, spine: 0.3 };
const BLOSSOM: readonly Member[] = [
  { ...CENTRE, shape: ORB, radius: GILDED_RADIUS },
  ...circle(5).map((angle) => ({ ...around(CENTRE, angle, 0.42), shape: ORB, radius: 0.21 })),
];

/** Rain slants down in ranks, while the same wind bowls blossoms through it. */
const blossomAndRain: Pattern = {
  id: 'patch-weather',
  name: 'Other Weather',
  volleys: [
    {
      every: [1.3, 1.15],
      fire(wave, count) {
        const heading = -UP - wave.flip * RAIN_SLANT;
        const shift = (count % 3) * 0.7 - 0.7;
        for (const x of spaced(5, 2.1))
          wave.fire({ ...fromEnd(1, x + shift), ...RAINDROP, heading, speed: wave.by(2.4, 2.8) });
      },
    },
    {
      every: [1.7, 1.5],
      delay: 0.5,
      fire(wave) {
        const mouth = fromSide(wave.flip, wave.soul.y);
        const spin = wave.flip * 1.4;
        const flight = { mouth, origin: mouth, speed: 2.2, unfoldingTicks: toTicks(0.8), spin };
        for (const shot of formation(flight, BLOSSOM)) wave.fire({ ...shot, warning: 0.6 });
      },
    },
  ],
};

export const patch: MapEvent = {
  id: 'patch',
  title: 'The Patch',
  lines: (descent) => [
    'She ran out of night here, and used somebody’s window. It is raining in it.',
    isThief(descent)
      ? 'The swordsman looks you over, and moves the good cups.'
      : 'The swordsman has poured two cups. He has always felt that he was half of something.',
  ],
  choices: [
    {
      id: 'climb',
      label: 'Climb through',
      terms:
        'Dodge his weather. With one hit or none, find a relic and temper another. The wounds are real.',
      outcome: {
        line: 'For a little while you have knees, and a poem. He lends you his whetstone.',
        randomRelics: 1,
        tempers: 1,
      },
      trial: {
        pattern: blossomAndRain,
        allowedHits: 1,
        failure: { line: 'He posts you back through, and bows.' },
      },
    },
    {
      id: 'hem',
      label: 'Draw the blind, and hem it',
      terms: 'Lose 5 max health. Gain a shield for each of the Seamstress’s phases.',
      outcome: {
        line: 'It takes some of your own thread. That is one job fewer for her.',
        maxHp: -5,
        mark: 'hemmed',
      },
    },
    {
      id: 'tea',
      label: 'Take tea',
      terms: `Gain ${TEA.hp} health.`,
      isShown: (descent) => !isThief(descent),
      outcome: { line: 'You both reach for the pot with the same hand.', hp: TEA.hp },
    },
    {
      id: 'deposit',
      label: 'Pay for tea, in advance',
      terms: `Pay ${TEA.thiefSparks} Sparks. Gain ${TEA.hp} health.`,
      isShown: isThief,
      obstacle: needsSparks(TEA.thiefSparks),
      outcome: { line: 'He keeps hold of the saucer.', sparks: -TEA.thiefSparks, hp: TEA.hp },
    },
  ],
};
