import { isInsideArena } from '../../../arena';
import { alternate, around, CENTRE, ORB, toward } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, BEAD, GILT, type Path, placed } from '../waves/figures';
import { soulSpot } from '../waves/wave-kit';
import { alongside } from './stray-kit';

/** In units: how far to each side of its turn a comet starts, and from its turn to its sun. */
const [REACH, FOCUS] = [5.5, 1.3];
const SHED_SECONDS = 0.09;

/** A comet swings round an unseen sun, through where the soul was. Its tail is blown outwards. */
export const perihelion: Stray = {
  id: 'perihelion',
  name: 'Perihelion',
  rumour: 'Something with a tail is due back.',
  volleys: [
    {
      every: [1.4, 1.1],
      fire(wave, count) {
        const turn = toward(wave.soul, CENTRE) + wave.random.spread(0.7);
        const nearest = { ...soulSpot(wave), turn };
        const sun = around(nearest, turn, FOCUS);
        const [way, pace] = [alternate(wave, count), wave.by(3.3, 3.9)];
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
            later.fire({ ...dust, ...BEAD, speed: 0.5, life: 0.55 });
            later.fire({ ...dust, ...GILT, speed: 2, life: 0.9 });
          }),
        );
      },
    },
  ],
};
