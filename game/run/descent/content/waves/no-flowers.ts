import { type Point, progress, TAU } from '../../../../core/maths';
import { falling, HALF_WIDTH, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { along, between, hoop, type Path } from './figures';
import { ending, farSide, PAUSED, type Sequel, soulSpot } from './wave-kit';

const WREATH = { petals: 10, radius: 0.6, spin: 2 };
const THROW_SECONDS = 1.3;

/** A wreath spins from one place to another, and there it comes apart. */
export function wreath(wave: Wave, from: Point, to: Point, warning: number): void {
  const path: Path = (seconds) => {
    const left = 1 - progress(seconds, 0, THROW_SECONDS);
    return { ...between(to, from, left * left), turn: seconds * WREATH.spin };
  };
  for (const petal of hoop(WREATH.petals, WREATH.radius, wave.random.between(0, TAU))) {
    const shed: Sequel = (wave, at) => {
      const drift = { heading: toward(to, at), speed: wave.by(2, 2.5), script: falling(0.6) };
      wave.fire({ ...petal, ...at, ...drift, ...PAUSED });
    };
    const thrown = along(path, { ...petal, warning, life: THROW_SECONDS });
    wave.fire(ending(thrown, THROW_SECONDS, shed));
  }
}

/** Wreaths are laid where the soul was, and their petals drift down. */
export const noFlowers: Pattern = {
  id: 'no-flowers',
  name: 'No Flowers',
  volleys: [
    {
      every: [1.25, 0.95],
      fire(wave) {
        const from = { x: farSide(wave) * (HALF_WIDTH + 0.7), y: wave.random.spread(3) };
        wreath(wave, from, soulSpot(wave), 0.5);
      },
    },
  ],
};
