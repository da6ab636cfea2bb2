import { type Point, TAU } from '../../../../core/maths';
import { around, circle, ORB, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { carry, GILT, glide, type Path, rod } from './figures';
import { ending, soulSpot } from './wave-kit';

/** Its point is to the right. */
const PIN: readonly Member[] = [
  rod({ x: -0.4, y: 0 }, { x: 0.45, y: 0 }, 0.05),
  { x: -0.52, y: 0, ...GILT },
];
const PINS = { count: 6, from: 3.2, stuck: 0.75, step: 0.1 };
const SPIT_WARNING = 0.55;
/** In seconds, until the cushion spits them all out again. */
const FULL = 1.3;

export function pin(wave: Wave, from: Point, heading: number, speed: number, warning: number) {
  carry(wave, glide(from, heading, speed), PIN, { warning, life: 13 / speed });
}

/** Pins fly out of a cushion, point first. */
export function spit(wave: Wave, cushion: Point, count: number): void {
  for (const heading of circle(count, toward(cushion, wave.soul)))
    pin(wave, around(cushion, heading, PINS.stuck), heading, wave.by(3.2, 3.8), SPIT_WARNING);
}

/** Pins stand round the soul, and go in one by one. Then the cushion spits them out. */
export const pincushion: Pattern = {
  id: 'pincushion',
  name: 'Pincushion',
  volleys: [
    {
      every: [2, 1.65],
      fire(wave) {
        const [at, speed] = [soulSpot(wave), wave.by(2.3, 2.7)];
        const cushion = { ...at, shape: ORB, radius: 0.4, warning: 0.9 };
        wave.fire(ending(cushion, FULL, (wave) => spit(wave, at, PINS.count)));
        for (const [index, angle] of circle(PINS.count, wave.random.between(0, TAU)).entries()) {
          const wait = index * PINS.step;
          const path: Path = (seconds) => ({
            ...around(at, angle, Math.max(PINS.stuck, PINS.from - seconds * speed)),
            turn: angle + Math.PI,
          });
          carry(wave, path, PIN, { warning: cushion.warning + wait, life: FULL - wait });
        }
      },
    },
  ],
};
