import { TAU } from '../../../../core/maths';
import { around, circle, toward } from '../../../content/pattern-kit';
import type { Member } from '../../formation';
import type { Stray } from '../../stray';
import { GILT, placed, rod } from '../waves/figures';
import { clearing } from './stray-kit';

/** In seconds: from one ring of growth to the next, and from the first until it breaks. */
const [GROWTH, BREAKS] = [0.14, 0.75];
const KNUCKLE = { x: 0.85, y: 0 };

/** One arm, from the middle out. Each piece flies off the way that it points. */
const ARM: readonly (readonly Member[])[] = [
  [rod({ x: 0.15, y: 0 }, { x: 1.2, y: 0 }, 0.06)],
  [-1, 1].map((side) => rod(KNUCKLE, around(KNUCKLE, (side * TAU) / 8, 0.4), 0.05)),
  [{ x: 1.45, y: 0, ...GILT }],
];

/** A snowflake grows beside the soul, with one arm towards it, and breaks along its own lines. */
export const hoarFrost: Stray = {
  id: 'hoar-frost',
  name: 'Hoar Frost',
  rumour: 'Something let the cold in.',
  volleys: [
    {
      every: [1.45, 1.15],
      fire(wave, count) {
        const heart = clearing(wave, count);
        const speed = wave.by(2.3, 2.9);
        for (const turn of circle(6, toward(heart, wave.soul)))
          for (const [ring, pieces] of ARM.entries())
            for (const piece of pieces) {
              const facing = turn + (piece.facing ?? 0);
              wave.fire({
                ...piece,
                ...placed({ ...heart, turn }, piece),
                facing,
                warning: 0.6 + ring * GROWTH,
                script(bullet) {
                  if (!bullet.turns(BREAKS - ring * GROWTH)) return;
                  bullet.fly(facing, speed);
                  bullet.coast();
                },
              });
            }
      },
    },
  ],
};
