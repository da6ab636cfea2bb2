import { QUARTER_TURN } from '../../../../../core/maths';
import {
  alternate,
  around,
  fromSide,
  HALF_WIDTH,
  toward,
  UP,
} from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { along, BEAD, carry, glide, hoop, type Path, rod } from '../figures';
import { flick } from '../marbles';
import { danceStep, linePlaces } from '../quadrille';
import { ending, type Sequel } from '../wave-kit';

const BOWLED_SECONDS = 1.65;
const DANCING_SPEED = 1.7;

/** A line of dancers comes on, and is bowled over. */
export const skittles: Pattern = {
  id: 'skittles',
  name: 'Skittles',
  volleys: [
    {
      every: [0.7, 0.59],
      fire(wave, count) {
        const side = alternate(wave, count);
        const xAt = (seconds: number) =>
          side * (HALF_WIDTH + 0.2 - danceStep(seconds, DANCING_SPEED));
        flick(wave, { x: xAt(BOWLED_SECONDS), y: wave.soul.y }, BOWLED_SECONDS, 0.5);
        for (const y of linePlaces(wave)) {
          const topple: Sequel = (wave, at) => {
            const heading = toward(at, wave.soul) + wave.random.spread(0.55);
            wave.fire({ ...at, heading, speed: wave.by(3.6, 4.3), warning: 0 });
          };
          const dancer = along((seconds) => ({ x: xAt(seconds), y }), { facing: UP, warning: 0.5 });
          wave.fire(ending(dancer, BOWLED_SECONDS, topple));
        }
      },
    },
  ],
};

const WHIRL = { arm: 1.1, spin: 3, seconds: 1.5 };

/** He whirls the child round him in a string of marbles, and the child lets go. */
export const pirouette: Pattern = {
  id: 'pirouette',
  name: 'Pirouette',
  volleys: [
    {
      every: [1.05, 0.9],
      fire(wave, count) {
        const way = alternate(wave, count);
        const gate = fromSide(way, wave.random.spread(2.4));
        const heading = toward(gate, wave.soul);
        const floor = glide(around(gate, heading, -0.8), heading, wave.by(2.3, 2.8));
        const path: Path = (seconds) => ({ ...floor(seconds), turn: way * WHIRL.spin * seconds });
        const shared = { life: 6, warning: 0.5 };
        carry(wave, path, [rod({ x: -0.6, y: 0 }, { x: 0.6, y: 0 }, 0.12)], shared);
        const letGo: Sequel = (wave, at) => {
          const flung = toward(floor(WHIRL.seconds), at) + way * QUARTER_TURN;
          wave.fire({ ...at, ...BEAD, heading: flung, speed: wave.by(3.2, 3.8), warning: 0 });
        };
        for (const marble of hoop(8, WHIRL.arm))
          wave.fire(ending(along(path, { ...shared, ...marble }), WHIRL.seconds, letGo));
      },
    },
  ],
};
