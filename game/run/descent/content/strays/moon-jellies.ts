import { cos, sin, TAU } from '../../../../core/maths';
import { HALF_HEIGHT, spaced } from '../../../content/pattern-kit';
import type { Stray } from '../../stray';
import { along, BEAD, GILT, type Path } from '../waves/figures';
import { inSurges, soulOrBeside } from './stray-kit';

const PULSE_SECONDS = 0.9;
const BELL = spaced(9, 0.38);
const STINGS = spaced(3, 0.4).flatMap((x) => [1, 2, 3, 4, 5].map((knot) => ({ x, knot })));

/** Jellyfish squeeze, surge and drift, and their stings trail after. Cross while they drift. */
export const moonJellies: Stray = {
  id: 'moon-jellies',
  name: 'Moon Jellies',
  rumour: 'Something is swimming up.',
  volleys: [
    {
      every: [0.8, 0.64],
      fire(wave, count) {
        const x = soulOrBeside(wave, count);
        const surge = wave.by(2.3, 2.7);
        const heightAt = (seconds: number) =>
          surge * inSurges(seconds / PULSE_SECONDS) - HALF_HEIGHT - 0.7;
        const shared = { warning: 0.4, life: 4.2 };
        for (const angle of BELL) {
          const path: Path = (seconds) => {
            const squeeze = 0.18 * sin((seconds / PULSE_SECONDS) * TAU);
            return {
              x: x + sin(angle) * (0.8 - squeeze),
              y: heightAt(seconds) + cos(angle) * (0.65 + squeeze),
            };
          };
          wave.fire(along(path, { ...GILT, ...shared }));
        }
        for (const sting of STINGS) {
          const path: Path = (seconds) => ({
            x: x + sting.x + 0.045 * sting.knot * sin(seconds * 5 - sting.knot + sting.x * 2),
            y: heightAt(seconds - sting.knot * 0.05) - sting.knot * 0.17 + 0.25,
          });
          wave.fire(along(path, { ...BEAD, radius: 0.07, ...shared }));
        }
      },
    },
  ],
};
