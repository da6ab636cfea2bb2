// The Organist's hair, about the bridge of his nose.
import { at, both, fill, linear, solid } from '../kit/paint';
import { alpha, EMBER, FLAME, tone } from '../kit/palette';
import { lerp, oval, polar, random, range, tube } from '../kit/paths';
import type { Face } from './skull';

interface Hair {
  readonly base: string;
  readonly sheen: string;
  /** How far a lock reaches past its root, and how far its tip flicks upward. */
  readonly length: number;
  readonly flick: number;
}

const BLOOD = '#c81c40';
const GROOMED: Hair = { base: '#122438', sheen: '#3c8c9c', length: 100, flick: 34 };
const HAIR: Record<Face, Hair> = {
  composed: GROOMED,
  calm: GROOMED,
  cracked: { base: '#0c1034', sheen: '#5480c0', length: 102, flick: 34 },
  burning: { base: '#12061e', sheen: '#84486c', length: 108, flick: 44 },
};
/** The outer layer and then the inner: how many locks, their share of the length, their radius. */
const LAYERS = [
  [7, 1, 21],
  [6, 0.66, 15],
] as const;
const LOWEST_ANGLE = 0.1;
const HIGHEST_ANGLE = -1.24;

function lock({ base, sheen, flick }: Hair, length: number, radius: number, isAlight: boolean) {
  const curve = [0, 0, length * 0.45, -flick * 0.7, length * 0.9, flick * 1.1, length, -flick];
  const outline = tube(curve, (t) => radius * (1 - t ** 1.7));
  const detail = () => {
    const streak = tube(curve, (t) => Math.sin((t - 0.2) * 4.5) * radius * 0.17, 0.2, 0.9);
    at(0, -radius * 0.24, 0, 1, () => fill(streak, linear(0, 0, length, 0, base, sheen, sheen)));
    if (!isAlight) return;
    fill(outline, linear(length * 0.6, 0, length, 0, alpha(BLOOD, 0), BLOOD, EMBER, FLAME));
  };
  const shade = tone(base, '#05060f', sheen, base);
  solid(outline, shade, 7, { light: [0, -1], ink: 3, rim: 1.4, detail });
}

export function halfMane(face: Face): void {
  const hair = HAIR[face];
  const roll = random(6);
  fill(oval(36, -22, 66, 82), hair.base);
  for (const [count, share, radius] of LAYERS) {
    for (const i of range(count)) {
      const height = (i + (share < 1 ? 0.5 : 0)) / (LAYERS[0][0] - 1);
      const angle = lerp(LOWEST_ANGLE, HIGHEST_ANGLE, height);
      const length =
        hair.length *
        share *
        (i % 2 ? roll(0.74, 0.86) : roll(1.08, 1.16)) *
        (1 - Math.abs(height - 0.4) * 0.4);
      at(...polar(0, -20, 60, angle), angle, 1, () =>
        lock(
          { ...hair, flick: hair.flick * roll(0.7, 1.2) },
          length,
          radius,
          face === 'burning' && share === 1,
        ),
      );
    }
  }
}

export const mane = (face: Face) => both(() => halfMane(face));
