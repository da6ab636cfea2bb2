import { cos, sin } from '../../../../../core/maths';
import { toSeconds } from '../../../../../core/time';
import {
  around,
  falling,
  fromEnd,
  fromSide,
  ORB,
  spaced,
  UP,
} from '../../../../content/pattern-kit';
import type { Pattern, Script } from '../../../../pattern';
import type { Descent } from '../../../descent';
import { GILDED_RADIUS, STEERING_TICKS } from '../../../formation';
import type { MapEvent } from '../../../map-event';
import { needsUntempered } from '../shared/conditions';

const FRIENDS_NEEDED = 3;
const PIVOT = { x: 0, y: -1.7 };
/** Its tilt is in radians, and it takes `seconds` from one bump to the next. */
const PLANK = { beads: 29, gap: 0.34, tilt: 0.36, seconds: 1.6, warning: 0.8 };
const GRAVITY = 3.4;

function rocking(along: number): Script {
  return (bullet, { flip }) => {
    if ((bullet.ticks - 1) % STEERING_TICKS !== 0) return;
    const seconds = toSeconds(bullet.ticks - 1 + STEERING_TICKS);
    const tilt = flip * PLANK.tilt * cos((seconds * Math.PI) / PLANK.seconds);
    bullet.follow(PIVOT.x + cos(tilt) * along, PIVOT.y + sin(tilt) * along, STEERING_TICKS);
  };
}

/** A plank rocks across the floor, and whichever end comes up flings a spray of marbles over it. */
const whatGoesUp: Pattern = {
  id: 'see-saw-marbles',
  name: 'What Goes Up',
  volleys: [
    {
      fire(wave) {
        for (const along of spaced(PLANK.beads, PLANK.gap))
          wave.fire({
            ...around(PIVOT, wave.flip * PLANK.tilt, along),
            shape: ORB,
            radius: GILDED_RADIUS,
            warning: PLANK.warning,
            life: 12,
            script: rocking(along),
          });
      },
    },
    {
      every: [PLANK.seconds, PLANK.seconds],
      delay: 0.4,
      fire(wave, count) {
        const side = count % 2 === 0 ? wave.flip : -wave.flip;
        const stray = wave.random.spread(0.1);
        for (const [index, spread] of spaced(7, 0.13).entries())
          wave.fire({
            ...fromSide(side, 0.1),
            shape: ORB,
            radius: 0.2,
            heading: UP + side * (0.6 + spread + stray),
            speed: 4.6 + index * 0.3,
            warning: 0.4,
            script: falling(GRAVITY),
          });
      },
    },
    {
      every: [1.3, 1],
      delay: 1.6,
      fire: (wave) => wave.fire({ ...fromEnd(1, wave.soul.x), shape: ORB, speed: 3, warning: 0.6 }),
    },
  ],
};

const hasFriends = ({ spared }: Descent) => spared.length >= FRIENDS_NEEDED;

export const seeSaw: MapEvent = {
  id: 'see-saw',
  title: 'The See-Saw',
  lines: ({ felled }) => [
    'Nobody is sitting on the low end. Nobody has cracked the paving.',
    felled.length > 0
      ? 'It weighs just as much as everyone you have felled. It would like a go.'
      : 'It is what went bump, or thinks that it is. It would like a go.',
  ],
  choices: [
    {
      id: 'ride',
      label: 'Get on',
      terms:
        'Dodge the marbles. With one hit or none, temper up to three relics. The wounds are real.',
      obstacle: needsUntempered,
      outcome: {
        line: 'From the top you can see four skies. You come down harder than you went up.',
        tempers: 3,
      },
      trial: {
        pattern: whatGoesUp,
        allowedHits: 1,
        failure: { line: 'It gets off without telling you.' },
      },
    },
    {
      id: 'carry',
      label: 'Give it a piggyback',
      terms: 'Lose 6 max health. Your Strikes and Arts deal 30% more to the Minder.',
      outcome: { line: 'It holds on tightly. It was always yours.', maxHp: -6, mark: 'laden' },
    },
    {
      id: 'friends',
      label: 'Call those you spared',
      terms: 'Gain 30 Sparks.',
      isShown: hasFriends,
      outcome: { line: 'They all pile on. Up it goes, and its pockets empty.', sparks: 30 },
    },
    {
      id: 'leave',
      label: 'Say “in a minute”',
      terms: 'Nothing happens.',
      isShown: (descent) => !hasFriends(descent),
      outcome: { line: 'It has heard that before. It settles down to wait.' },
    },
  ],
};
