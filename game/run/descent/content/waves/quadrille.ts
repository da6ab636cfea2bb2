import { sin, TAU } from '../../../../core/maths';
import { alternate, HALF_HEIGHT, HALF_WIDTH, spaced, UP } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { carry, GILT, type Path } from './figures';

const DANCER_GAP = 2.3;
/** A line steps forward, and then a little back, once in so many seconds. */
const BAR_SECONDS = 2;

/** A line's places down the arena, one of them level with the soul. */
export function linePlaces({ soul }: Wave): number[] {
  return spaced(13, DANCER_GAP)
    .map((offset) => soul.y + offset)
    .filter((y) => Math.abs(y) < HALF_HEIGHT);
}

/** How far a line has come. */
export function danceStep(seconds: number, speed: number): number {
  const rate = TAU / BAR_SECONDS;
  return speed * (seconds + (1.05 * sin(seconds * rate)) / rate);
}

/** Lines of dancers advance from both sides, bow, and pass through one another. */
export const quadrille: Pattern = {
  id: 'quadrille',
  name: 'Quadrille',
  volleys: [
    {
      every: [1.25, 1],
      fire(wave, count) {
        const side = alternate(wave, count);
        const speed = wave.by(2.3, 2.8);
        const path: Path = (seconds) => ({
          x: side * (HALF_WIDTH + 0.2 - danceStep(seconds, speed)),
          y: 0,
        });
        const dancers = linePlaces(wave).flatMap((y) => [
          { x: 0, y: y - 0.1, facing: UP },
          { x: 0, y: y + 0.45, ...GILT },
        ]);
        carry(wave, path, dancers, { warning: 0.4 });
      },
    },
  ],
};
