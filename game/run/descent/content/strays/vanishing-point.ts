import type { Point } from '../../../../core/maths';
import { around, BAR, CENTRE, circle, toward } from '../../../content/pattern-kit';
import type { Wave } from '../../../pattern';
import type { Stray } from '../../stray';
import { along, BEAD, GILT, type Path, placed, upTo } from '../waves/figures';

const PER_SIDE = 6;
/** A square, two units across. Its corners are gilded. */
const ARCH = circle(4).flatMap((turn) =>
  upTo(PER_SIDE).map((index) => ({
    ...placed({ ...CENTRE, turn }, { x: 1, y: (2 * index) / PER_SIDE - 1 }),
    look: index === 0 ? GILT : BEAD,
  })),
);

/** How large a thing looks, so many seconds after it was a speck. */
function looming(seconds: number): number {
  return 0.35 + 0.5 * seconds + 0.16 * seconds * seconds * seconds;
}

function horizon({ angle }: Wave, count: number): Point {
  return around(CENTRE, angle + count * 0.3, 1.1);
}

/** A tunnel rushes out of the distance, arch after arch, and its white line runs under the soul. */
export const vanishingPoint: Stray = {
  id: 'vanishing-point',
  name: 'Vanishing Point',
  rumour: 'Something is on the road.',
  volleys: [
    {
      every: [0.8, 0.66],
      fire(wave, count) {
        const far = horizon(wave, count);
        const [pace, turn] = [wave.by(1, 1.12), wave.flip * count * 0.09];
        for (const { look, ...place } of ARCH) {
          const path: Path = (seconds) => {
            const size = looming(seconds * pace);
            return placed({ ...far, turn }, { x: place.x * size, y: place.y * size });
          };
          wave.fire(along(path, look));
        }
        const heading = toward(far, wave.soul);
        const line: Path = (seconds) => around(far, heading, looming(seconds * pace + 0.4));
        wave.fire(along(line, { shape: BAR, spine: 0.3, radius: 0.09 }));
      },
    },
  ],
};
