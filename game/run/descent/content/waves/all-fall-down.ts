import { lerp, progress } from '../../../../core/maths';
import { alternate, around, circle, falling, UP } from '../../../content/pattern-kit';
import type { Pattern, Script, Wave } from '../../../pattern';
import { along, BEAD, GILT, type Path } from './figures';
import { ending, PAUSED, potshots, type Sequel, soulSpot } from './wave-kit';

const CHILDREN = 9;
const RING = { wide: 2.5, tight: 1.8, spin: 0.9 };
const DANCE_SECONDS = 1.1;
const GRAVITY = 2.8;

/** A ring dances round the soul, and drops. It stops with one of them straight overhead. */
export function ringOfRoses(wave: Wave, way: number, fall: Script): void {
  const middle = soulSpot(wave);
  for (const [index, angle] of circle(CHILDREN, UP).entries()) {
    const look = index % 2 === 0 ? BEAD : GILT;
    const path: Path = (seconds) => {
      const left = 1 - progress(seconds, 0, DANCE_SECONDS);
      return around(middle, angle - way * RING.spin * left, lerp(RING.tight, RING.wide, left));
    };
    const drop: Sequel = (wave, at) =>
      wave.fire({ ...at, ...look, heading: -UP, speed: 0.8, ...PAUSED, script: fall });
    wave.fire(ending(along(path, { ...look, life: DANCE_SECONDS }), DANCE_SECONDS, drop));
  }
}

export const TUMBLE = falling(GRAVITY);

/** Rings dance round the soul, closing in, and then they all fall down. */
export const allFallDown: Pattern = {
  id: 'all-fall-down',
  name: 'All Fall Down',
  volleys: [
    { every: [1.25, 1], fire: (wave, count) => ringOfRoses(wave, alternate(wave, count), TUMBLE) },
    potshots([1.6, 1.25]),
  ],
};
