import { alternate, fromEnd, HALF_HEIGHT, ORB, toward, UP } from '../../../../content/pattern-kit';
import type { Pattern, Script } from '../../../../pattern';
import { ringOfRoses, TUMBLE } from '../all-fall-down';
import { say } from '../answer-back';
import { apart, ending, PAUSED, potshots, type Sequel } from '../wave-kit';

const REBOUND_SPEED = 2.8;

const getUp: Script = (child, wave) => {
  TUMBLE(child, wave);
  if (child.y > 0.15 - HALF_HEIGHT) return;
  child.fly(UP, REBOUND_SPEED);
  child.announce(PAUSED.warning);
  child.coast();
};

/** They all fall down, and the echo has them all get up again. */
export const allGetUp: Pattern = {
  id: 'all-get-up',
  name: 'All Get Up',
  volleys: [
    { every: [1.95, 1.6], fire: (wave, count) => ringOfRoses(wave, alternate(wave, count), getUp) },
    potshots([3.2, 2.65]),
  ],
};

/** Each tear that lands is a sob, and the echo takes it up. */
export const sobStory: Pattern = {
  id: 'sob-story',
  name: 'Sob Story',
  volleys: [
    {
      every: [1.1, 0.95],
      fire(wave, count) {
        const x = count % 2 === 0 ? wave.soul.x : apart(wave, 3).x;
        const speed = wave.by(4.6, 5.2);
        const tear = { ...fromEnd(1, x), shape: ORB, radius: 0.36, speed };
        const sob: Sequel = (wave, at) => say(wave, at, toward(at, wave.soul), 1, 0.35);
        wave.fire(ending(tear, (HALF_HEIGHT * 2) / speed, sob));
      },
    },
  ],
};
