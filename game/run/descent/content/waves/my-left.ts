import { QUARTER_TURN } from '../../../../core/maths';
import { fromEnd, HALF_HEIGHT, HALF_WIDTH, spaced } from '../../../content/pattern-kit';
import type { Pattern, Script } from '../../../pattern';
import { GILT } from './figures';
import { potshots } from './wave-kit';

const KNIFE_GAP = 1.45;
const THINKING_SECONDS = 0.45;

/** It stops, turns a quarter, and goes on; and then it turns the other way. */
export function dithering(way: number, seconds: number, speed: number): Script {
  return (knife) => {
    const turn = Number(knife.turns(seconds)) - Number(knife.turns(seconds + 0.6));
    if (turn === 0) return;
    knife.fly(knife.heading + way * turn * QUARTER_TURN, speed);
    knife.announce(THINKING_SECONDS);
  };
}

/** Slanting rows of knives stop, point left, and go; and then think better of it. */
export const myLeft: Pattern = {
  id: 'my-left',
  name: 'No, My Left',
  volleys: [
    {
      every: [1.05, 0.85],
      fire(wave, count) {
        const end = count % 2 === 0 ? 1 : -1;
        const [way, speed] = [wave.random.pick([-1, 1]), wave.by(3.2, 3.9)];
        const script = dithering(way, 1.15, speed);
        const places = spaced(15, KNIFE_GAP)
          .map((offset) => wave.soul.x + offset)
          .filter((x) => Math.abs(x) < HALF_WIDTH);
        for (const [index, x] of places.entries()) {
          const y = end * (HALF_HEIGHT + index * 0.4);
          wave.fire({ ...fromEnd(end, x), y, speed, script });
        }
      },
    },
    potshots([2.1, 1.7], GILT),
  ],
};
