import { isInsideArena } from '../../../arena';
import { alternate, around, CENTRE, ORB, toward } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, BEAD, GILT, type Path, placed } from '../waves/figures';
import { soulSpot } from '../waves/wave-kit';
import { alongside } from './stray-kit';

/** In units: how far to each side of its turn a comet starts, and from its turn to its sun. */
const [REACH, FOCUS] = [5.2, 1.6];
const SHED_SECONDS = 0.1;
/** Three streams part behind the head, in units a second. */
const TAIL = [
  { ...BEAD, radius: 0.08, speed: -0.25, life: 0.9 },
  { ...GILT, speed: 0.35, life: 1.1 },
  { ...BEAD, radius: 0.08, speed: 0.95, life: 0.9 },
];

/** A comet swings round an unseen sun, through where the soul was. Its tail is blown outwards. */
export const perihelion: Stray = {
  id: 'perihelion',
  name: 'Perihelion',
  rumour: 'Something is due back.',
  volleys: [
    {
      every: [1.6, 1.3],
      fire(wave, count) {
        const turn = toward(wave.soul, CENTRE) + wave.random.spread(0.7);
        const nearest = { ...soulSpot(wave), turn };
        const sun = around(nearest, turn, FOCUS);
        const [way, pace] = [alternate(wave, count), wave.by(2.6, 3.1)];
        const path: Path = (seconds) => {
          const past = pace * seconds - REACH;
          return placed(nearest, { x: (past * past) / (4 * FOCUS), y: way * past });
        };
        const head = along(path, {
          shape: ORB,
          radius: 0.38,
          warning: 0.5,
          life: (2 * REACH) / pace,
        });
        wave.fire(
          alongside(head, (bullet, later) => {
            if (!bullet.every(SHED_SECONDS) || !isInsideArena(bullet)) return;
            const dust = { x: bullet.x, y: bullet.y, heading: toward(sun, bullet), warning: 0 };
            for (const stream of TAIL) later.fire({ ...dust, ...stream });
          }),
        );
      },
    },
  ],
};
