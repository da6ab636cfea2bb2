import type { Pattern } from '../../pattern';
import { anyGate, ORB, toward } from '../pattern-kit';

/** Two echoes retrace the path that the soul has taken. Never stop, and never cross it. */
export const echo: Pattern = {
  id: 'echo',
  name: 'Echo',
  volleys: [
    {
      every: [0.067, 0.067],
      fire(wave) {
        for (const warning of [wave.by(1.1, 0.8), wave.by(2.6, 2)])
          wave.fire({
            x: wave.soul.x,
            y: wave.soul.y,
            shape: ORB,
            radius: 0.22,
            warning,
            life: wave.by(0.3, 0.5),
          });
      },
    },
    {
      every: [0.7, 0.17],
      fire(wave) {
        const gate = anyGate(wave);
        wave.fire({ ...gate, heading: toward(gate, wave.soul), speed: wave.by(2.8, 5) });
      },
    },
  ],
};
