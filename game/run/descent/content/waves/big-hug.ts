import { lerp, progress } from '../../../../core/maths';
import { around, ORB, spaced } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { carry, GILT, type Path } from './figures';
import { burst, ending, PAUSED, type Sequel, soulSpot } from './wave-kit';

const ARM = { puffs: 6, radius: 1.5, span: 1.4, from: 3.4 };
/** In seconds: until the paws meet, and until they let go. */
const [CLOSED, RELEASED] = [1.9, 2.1];

/** Two arms close on where the soul is. Until they meet, there is a way out above and below. */
export function hug(wave: Wave, turn: number, sequel?: Sequel): void {
  const middle = soulSpot(wave);
  const arm = spaced(ARM.puffs, ARM.span / (ARM.puffs - 1)).map((angle, index): Member => {
    const isPaw = index === 0 || index === ARM.puffs - 1;
    const at = around({ x: -ARM.radius, y: 0 }, angle, ARM.radius);
    return { ...at, shape: ORB, radius: isPaw ? 0.36 : 0.25 };
  });
  for (const side of [turn, turn + Math.PI]) {
    const path: Path = (seconds) => ({
      ...around(middle, side, lerp(ARM.from, 0.2, progress(seconds, 0, CLOSED))),
      turn: side,
    });
    carry(wave, path, arm, { life: RELEASED });
  }
  const heart = { ...middle, shape: ORB, radius: 0.35, warning: 0.85, life: CLOSED };
  wave.fire(sequel ? ending(heart, CLOSED - 0.25, sequel) : heart);
}

/** Arms close on the soul from both sides, and squeeze until the stuffing comes out. */
export const bigHug: Pattern = {
  id: 'big-hug',
  name: 'Big Hug',
  volleys: [
    {
      every: [1.6, 1.35],
      fire(wave) {
        const squeeze: Sequel = (wave, at) =>
          burst(wave, at, 9, wave.by(2.4, 3), { ...GILT, ...PAUSED });
        hug(wave, wave.random.spread(0.9), squeeze);
      },
    },
  ],
};
