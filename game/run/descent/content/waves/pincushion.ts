import { type Point, TAU } from '../../../../core/maths';
import { around, circle, ORB } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { carry, GILT, glide, type Path, rod } from './figures';
import { soulSpot } from './wave-kit';

/** Its point is to the right. */
const PIN: readonly Member[] = [
  rod({ x: -0.4, y: 0 }, { x: 0.45, y: 0 }, 0.05),
  { x: -0.52, y: 0, ...GILT },
];
const PINS = { count: 7, from: 3.2, stuck: 0.75, step: 0.12 };
/** In seconds, until the cushion spits them all out again. */
const FULL = 1.9;

export function pin(wave: Wave, from: Point, heading: number, speed: number, warning: number) {
  carry(wave, glide(from, heading, speed), PIN, { warning, life: 13 / speed });
}

/** Pins stand round the soul, and go in one by one. Then the cushion spits them out. */
export const pincushion: Pattern = {
  id: 'pincushion',
  name: 'Pincushion',
  volleys: [
    {
      every: [1.5, 1.25],
      fire(wave) {
        const cushion = soulSpot(wave);
        const speed = wave.by(3.4, 4);
        wave.fire({ ...cushion, shape: ORB, radius: 0.4, warning: 1, life: FULL - 0.4 });
        for (const [index, angle] of circle(PINS.count, wave.random.between(0, TAU)).entries()) {
          const path: Path = (seconds) => {
            const driven = Math.max(0, seconds - index * PINS.step) * speed;
            const spat = Math.max(0, seconds - FULL) * speed;
            const gap = Math.max(PINS.stuck, PINS.from - driven) + spat;
            return { ...around(cushion, angle, gap), turn: angle + Math.PI };
          };
          carry(wave, path, PIN, { life: FULL + 11 / speed });
        }
      },
    },
  ],
};
