import { progress } from '../../../../core/maths';
import { alternate, HALF_WIDTH, spaced, UP } from '../../../content/pattern-kit';
import type { Shot } from '../../../pattern';
import type { Stray } from '../../stray';
import { along, GILT, type Path, placed, rod } from '../waves/figures';
import { ending, soulSpot } from '../waves/wave-kit';

/** In units. */
const [HEIGHT, GAP] = [1.45, 1.2];
/** In seconds: from one domino to the next, and how long each takes to fall. */
const [KNOCK, FALL] = [0.1, 0.42];
/** How far over a domino is when it comes to rest on the next, in radians. */
const FALLEN = 1.3;
const DOMINO = rod({ x: 0, y: 0.1 }, { x: 0, y: HEIGHT - 0.3 }, 0.13);

/** A row of dominoes is stood round the soul, and toppled. Every other one flings its pip. */
export const knockOn: Stray = {
  id: 'knock-on',
  name: 'Knock-On',
  rumour: 'Something is teetering.',
  volleys: [
    {
      every: [1.5, 1.25],
      fire(wave, count) {
        const way = alternate(wave, count);
        const row = { ...soulSpot(wave), turn: wave.random.spread(0.3) };
        const feet = spaced(18, GAP * way)
          .map((x) => placed(row, { x, y: -HEIGHT / 2 }))
          .filter(({ x }) => Math.abs(x) < HALF_WIDTH + GAP / 2);
        for (const [index, foot] of feet.entries()) {
          const knocked = 0.15 + index * KNOCK;
          const path: Path = (seconds) => {
            const share = progress(seconds, knocked, knocked + FALL);
            return { ...foot, turn: row.turn - way * FALLEN * share * share };
          };
          const shared = { warning: 0.7, life: knocked + FALL + 0.25 };
          const pip = along(path, { ...GILT, ...shared, y: HEIGHT });
          const [heading, speed] = [
            UP + (index % 4 === 0 ? -0.4 : Math.PI + 0.4) * way,
            wave.by(2.4, 3),
          ];
          const flung: Shot = ending(pip, knocked + FALL, (later, at) =>
            later.fire({ ...at, ...GILT, heading, speed, warning: 0 }),
          );
          wave.fire(along(path, { ...DOMINO, ...shared }));
          wave.fire(index % 2 === 0 ? flung : pip);
        }
      },
    },
  ],
};
