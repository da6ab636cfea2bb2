import type { Point } from '../../../../core/maths';
import { anyGate, ORB } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { BEAD, between, distance, GILT, upTo } from './figures';
import { apart, burst, ending, soulSpot } from './wave-kit';

const GRAIN_GAP = 0.42;
/** In seconds: before it is lit, from one grain to the next, and for how long each burns. */
const FUSE = { lit: 0.65, step: 0.04, burn: 0.45 };

export function keg(wave: Wave, at: Point, warning: number, sparks: number): void {
  const barrel = { ...at, shape: ORB, radius: 0.55, warning };
  wave.fire(ending(barrel, 0.15, (wave) => burst(wave, at, sparks, wave.by(3, 3.8), BEAD)));
}

/** Powder from each corner to the next. Gives the seconds until the flame is at the end. */
function powder(wave: Wave, corners: readonly Point[]): number {
  const grains = corners.slice(1).flatMap((to, leg) => {
    const count = Math.ceil(distance(corners[leg], to) / GRAIN_GAP);
    return upTo(count).map((grain) => between(corners[leg], to, grain / count));
  });
  for (const [index, grain] of grains.entries())
    wave.fire({ ...grain, ...GILT, warning: FUSE.lit + index * FUSE.step, life: FUSE.burn });
  return FUSE.lit + grains.length * FUSE.step;
}

/** A trail of powder is laid under the soul. The flame runs along it, to a keg. */
export const powderTrail: Pattern = {
  id: 'powder-trail',
  name: 'Powder Trail',
  volleys: [
    {
      every: [0.79, 0.62],
      fire(wave) {
        const end = apart(wave, 2.8);
        keg(wave, end, powder(wave, [anyGate(wave), soulSpot(wave), end]), wave.by(12, 15));
      },
    },
  ],
};
