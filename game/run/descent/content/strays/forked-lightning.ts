import type { Point } from '../../../../core/maths';
import { isInsideArena } from '../../../arena';
import { BULLET_SHAPE } from '../../../bullet-shapes';
import { alternate, around, HALF_HEIGHT, spaced, UP } from '../../../content/pattern-kit';
import type { Wave } from '../../../pattern';
import type { Stray } from '../../stray';
import { GILT, rod, upTo } from '../waves/figures';
import { soulSpot } from '../waves/wave-kit';

const WARNING_SECONDS = 0.75;
/** In units. */
const LEG = 0.95;
/** How far each leg strays from the way that the bolt is going, in radians. */
const JAG = { least: 0.25, most: 0.7 };

/** The corners of a crooked line. */
function jagged({ random }: Wave, from: Point, heading: number, legs: number): Point[] {
  const corners = [from];
  for (const leg of upTo(legs)) {
    const jag = (leg % 2 === 0 ? 1 : -1) * random.between(JAG.least, JAG.most);
    corners.push(around(corners[leg], heading + jag, LEG));
  }
  return corners;
}

function flash(wave: Wave, corners: readonly Point[], radius: number): void {
  for (const [index, to] of corners.slice(1).entries()) {
    const leg = { ...rod(corners[index], to, radius), shape: BULLET_SHAPE.beam };
    if ([corners[index], to].some(isInsideArena))
      wave.fire({ ...leg, warning: WARNING_SECONDS, life: 0.35 });
  }
}

/** A crooked bolt is marked through the soul. It forks, and each fork ends in sparks. */
export const forkedLightning: Stray = {
  id: 'forked-lightning',
  name: 'Forked Lightning',
  rumour: 'Something is rumbling.',
  volleys: [
    {
      every: [0.95, 0.75],
      fire(wave, count) {
        const spot = soulSpot(wave);
        const lean = wave.random.spread(0.35);
        const above = jagged(wave, spot, UP + lean, 8).reverse();
        const bolt = [...above, ...jagged(wave, spot, lean - UP, 8).slice(1)];
        flash(wave, bolt, 0.15);
        const roots = bolt.filter(({ y }) => Math.abs(y - 1) < HALF_HEIGHT - 0.8);
        for (const [index, root] of roots.filter((_, each) => each % 2 === 0).entries()) {
          const heading = lean - UP + alternate(wave, count + index) * 0.95;
          const fork = jagged(wave, root, heading, 3);
          const tip = fork[fork.length - 1];
          flash(wave, fork, 0.08);
          for (const spread of isInsideArena(tip) ? spaced(3, 1.1) : []) {
            const flight = { heading: heading + spread, speed: wave.by(2.2, 2.8) };
            wave.fire({ ...tip, ...GILT, ...flight, warning: WARNING_SECONDS });
          }
        }
      },
    },
  ],
};
