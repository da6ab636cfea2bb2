import type { Pattern, Script } from '../../pattern';
import { alternate, circle, fromSide, ORB, toward } from '../pattern-kit';

const FUSE_SECONDS = 1;

const burst: Script = (shell, wave) => {
  shell.accelerate(-shell.vx * 1.7, -shell.vy * 1.7);
  if (!shell.turns(FUSE_SECONDS)) return;
  shell.vanish();
  for (const heading of circle(wave.by(8, 13), toward(shell, wave.soul))) {
    wave.fire({
      x: shell.x,
      y: shell.y,
      shape: ORB,
      radius: 0.13,
      heading,
      speed: wave.by(2.4, 3.1),
      warning: 0,
    });
  }
};

/** Heavy shells slow to a stop and burst into rings. */
export const flak: Pattern = {
  id: 'flak',
  name: 'Flak',
  volleys: [
    {
      every: [1.1, 0.49],
      fire(wave, count) {
        const gate = fromSide(alternate(wave, count), wave.random.spread(2.8));
        wave.fire({
          ...gate,
          shape: ORB,
          radius: 0.42,
          heading: toward(gate, wave.soul),
          speed: wave.random.between(5, 7.5),
          script: burst,
        });
      },
    },
  ],
};
