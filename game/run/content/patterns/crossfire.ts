import type { Pattern } from '../../pattern';
import { anyGate, fromEnd, HALF_WIDTH, ORB, spaced, toward } from '../pattern-kit';

const AIMED_SHARE = 0.15;
const BURST_SHARE = 0.1;
const ORB_SHARE = 0.4;

/** The base wave: strays from all four walls, with some aimed shots and some bursts of three. */
export const crossfire: Pattern = {
  id: 'crossfire',
  name: 'Crossfire',
  volleys: [
    {
      every: [0.19, 0.075],
      fire(wave) {
        const { random } = wave;
        const speed = wave.by(3.2, 4.9);
        const roll = random.fraction();
        const gate = anyGate(wave);
        if (roll < AIMED_SHARE) {
          wave.fire({ ...gate, heading: toward(gate, wave.soul), speed: speed * 1.15 });
        } else if (roll < AIMED_SHARE + (wave.burstShare ?? BURST_SHARE)) {
          const [end, x] = [random.pick([-1, 1]), random.spread(HALF_WIDTH - 1.1)];
          for (const offset of spaced(3, 0.9)) wave.fire({ ...fromEnd(end, x + offset), speed });
        } else {
          const shape = random.chance(ORB_SHARE) ? ORB : undefined;
          wave.fire({
            ...gate,
            shape,
            heading: gate.heading + random.spread(0.35),
            speed: speed * random.between(0.85, 1.15),
          });
        }
      },
    },
  ],
};
