import { type Point, progress, QUARTER_TURN } from '../../../../core/maths';
import { around, circle, HALF_HEIGHT } from '../../../content/pattern-kit';
import type { Member } from '../../formation';
import type { Stray } from '../../stray';
import { carry, distance, GILT, type Path, placed, rod } from '../waves/figures';
import { inSurges, soulOrBeside } from './stray-kit';

/** In units. */
const BRICK = 0.8;
const TURN_AT_STEP = 2;

/** Each is rows of bricks, and turns about the second brick of its first row. */
const PIECES = [['###', '.#.'], ['###', '#..'], ['.##', '##.'], ['####'], ['##', '##']].map(
  outline,
);

/** A line round the piece, and a stud in each of its bricks. */
function outline(rows: readonly string[]): Member[] {
  const bricks = rows.flatMap((row, down) =>
    [...row].flatMap((mark, across) =>
      mark === '#' ? { x: (across - 1) * BRICK, y: -down * BRICK } : [],
    ),
  );
  const isBare = (beside: Point) => bricks.every((brick) => distance(brick, beside) > BRICK / 2);
  return bricks.flatMap((brick) => {
    const corner = (turn: number, y: number) => placed({ ...brick, turn }, { x: BRICK / 2, y });
    const edges = circle(4)
      .filter((turn) => isBare(around(brick, turn, BRICK)))
      .map((turn) => rod(corner(turn, -BRICK / 2), corner(turn, BRICK / 2), 0.06));
    return [...edges, { ...brick, ...GILT }];
  });
}

/** Blocks of four bricks come down a course at a time, and each is given one turn on the way. */
export const masonry: Stray = {
  id: 'masonry',
  name: 'Masonry',
  rumour: 'Something does not fit.',
  volleys: [
    {
      every: [0.86, 0.7],
      fire(wave, count) {
        const x = soulOrBeside(wave, count);
        const [way, stepSeconds] = [wave.random.pick([-1, 1]), wave.by(0.33, 0.28)];
        const path: Path = (seconds) => {
          const steps = inSurges(seconds / stepSeconds);
          const turn = way * QUARTER_TURN * progress(steps, TURN_AT_STEP, TURN_AT_STEP + 2);
          return { x, y: HALF_HEIGHT + BRICK * (1.5 - steps), turn };
        };
        carry(wave, path, wave.random.pick(PIECES), { warning: 0.4, life: stepSeconds * 13 });
      },
    },
  ],
};
