import { isInsideArena } from '../../../../arena';
import { around, beam, fromSide, spaced, toward, UP } from '../../../../content/pattern-kit';
import type { Pattern } from '../../../../pattern';
import { door } from '../back-door';
import { GILT, glide } from '../figures';
import { scissors } from '../running-with-scissors';
import { apart, ending, farSide, potshots, type Sequel } from '../wave-kit';

const SLASH = { warning: 0.75, life: 0.3 };
const RENTS = spaced(8, 1.5);

/** Blade's cut opens into a rift, and knives spill from both its lips. */
export const openWound: Pattern = {
  id: 'open-wound',
  name: 'Open Wound',
  volleys: [
    {
      every: [1.3, 1.1],
      fire(wave, count) {
        const facing = wave.angle + count * 1.1;
        wave.fire(beam(wave.soul, facing, { ...SLASH, radius: 0.16 }));
        const spill: Sequel = (wave, at) => {
          for (const way of [UP, -UP])
            wave.fire({ ...at, heading: facing + way, speed: wave.by(2.2, 2.7), warning: 0.3 });
        };
        const rents = RENTS.map((offset) => around(wave.soul, facing, offset));
        for (const at of rents.filter(isInsideArena))
          wave.fire(ending({ ...at, ...GILT, warning: SLASH.warning }, SLASH.life, spill));
      },
    },
  ],
};

const FIRST_RUN = 4.2;

/** The scissors run in at one of Rift's doors, and out at another. */
export const cuttingCorners: Pattern = {
  id: 'cutting-corners',
  name: 'Cutting Corners',
  volleys: [
    {
      every: [1.5, 1.3],
      fire(wave) {
        const gate = fromSide(farSide(wave), wave.soul.y);
        const [exit, speed] = [apart(wave, 3.8), wave.by(3, 3.6)];
        const seconds = FIRST_RUN / speed;
        const course = glide(around(gate, gate.heading, -1), gate.heading, speed);
        const emerge: Sequel = (wave) => {
          const onward = glide(exit, toward(exit, wave.soul), speed);
          scissors(wave, onward, { warning: 0.4, life: 12 / speed });
        };
        scissors(wave, course, { life: seconds });
        door(wave, course(seconds), gate.heading, seconds);
        door(wave, exit, toward(exit, wave.soul), seconds + 0.6);
        wave.fire(ending({ ...exit, ...GILT, warning: 0.6 }, seconds, emerge));
      },
    },
    potshots([1.65, 1.35]),
  ],
};
