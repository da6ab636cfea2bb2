import { lerp, sin, smoothstep } from '../../../../core/maths';
import { around, circle, HALF_HEIGHT, toward, UP } from '../../../content/pattern-kit';
import type { Member } from '../../formation';
import type { Stray } from '../../stray';
import { carry, GILT, type Path, rod } from '../waves/figures';
import { farSide, soulSpot } from '../waves/wave-kit';

const [SEED_COUNT, PUFFS] = [15, 3];
const PUFF_SECONDS = 0.45;
/** In units, from the middle of the head to the middle of a seed. */
const HEAD = 0.65;
const SEED: readonly Member[] = [
  rod({ x: -0.3, y: 0 }, { x: 0.15, y: 0 }, 0.04),
  { x: 0.3, y: 0, ...GILT },
];

/** A dandelion comes up, and is blown at the soul in three puffs. Its seeds right themselves. */
export const dandelion: Stray = {
  id: 'dandelion',
  name: 'Dandelion',
  rumour: 'Something has taken root.',
  volleys: [
    {
      every: [1.7, 1.35],
      fire(wave, count) {
        const head = {
          x: farSide(wave) * (count % 2 === 0 ? 3.9 : 2.2),
          y: wave.random.between(-1.2, 1.8),
        };
        const [spot, speed] = [soulSpot(wave), wave.by(3, 3.6)];
        const stalk = rod({ x: head.x * 1.1, y: -HALF_HEIGHT }, head, 0.05);
        wave.fire({ ...stalk, warning: 0.6, life: PUFFS * PUFF_SECONDS });
        for (const [index, angle] of circle(SEED_COUNT, -UP).entries()) {
          const from = around(head, angle, HEAD);
          const blown = (1 + Math.floor((index * PUFFS) / SEED_COUNT)) * PUFF_SECONDS;
          const inPuff = (index % (SEED_COUNT / PUFFS)) - 2;
          const heading = toward(from, spot) + inPuff * 0.27 + (blown / PUFF_SECONDS - 1) * 0.09;
          const path: Path = (seconds) => {
            const aloft = Math.max(0, seconds - blown);
            const { x, y } = around(from, heading, speed * aloft);
            const upright = UP + 0.45 * sin(aloft * 4 + index);
            return {
              x,
              y: y + 0.15 * sin(aloft * 4),
              turn: lerp(angle, upright, smoothstep(aloft, 0, 0.6)),
            };
          };
          carry(wave, path, SEED, {});
        }
      },
    },
  ],
};
