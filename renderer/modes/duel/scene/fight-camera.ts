import type { V3 } from '../../../../game/body/vector';
import { clamp, lerp, smoothstep } from '../../../../game/core/maths';
import { ARENA_METRES } from '../../../../game/duel/fight';
import { type Comfort, Shake } from '../../../engine/graphics/comfort';
import type { Shot } from './shot';

/** The share of the picture's height that the HUD takes, at the top. */
const HUD_SHARE = 0.17;
/** In metres: the height that is kept clear of the HUD. */
const TOPS = { close: 1.9, standing: 2.3, leaping: 2.9 } as const;
const FLOOR_METRES = 0.42;
/** In metres, beyond the outermost heads and feet: as wanted, and at the very least. */
const MARGINS = { wide: 1.1, tall: 0.5, least: 0.22 } as const;
const NARROWEST_METRES = 3.1;
/** The picture goes no further past a wall than this, unless it must. */
const PAST_WALL_METRES = 1.5;
/** It is quick to make room, and slow to close in again. */
const RATES_PER_SECOND = { opening: 7, closing: 1.6, pushing: 5 } as const;

export interface Framing {
  /** Heads and feet. */
  readonly points: readonly V3[];
  readonly isLeaping: boolean;
  readonly isPushingIn: boolean;
}

interface Extent {
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

function extentOf(points: readonly V3[], margin: number, top: number): Extent {
  const extent = { left: Infinity, right: -Infinity, top };
  for (const point of points) {
    extent.left = Math.min(extent.left, point[0] - margin);
    extent.right = Math.max(extent.right, point[0] + margin);
    extent.top = Math.max(extent.top, point[1] + MARGINS.least);
  }
  return extent;
}

function shotOf({ left, right, top }: Extent, aspect: number): Shot {
  const needed = top + FLOOR_METRES;
  const height = Math.max(
    Math.max(right - left, NARROWEST_METRES) / aspect,
    needed / (1 - HUD_SHARE),
  );
  const half = (height * aspect) / 2;
  const limit = Math.max(0, ARENA_METRES + PAST_WALL_METRES - half);
  const x = clamp(clamp((left + right) / 2, -limit, limit), right - half, left + half);
  // A tall screen has its thumbs at the bottom, so the spare room goes there.
  const below = lerp(0.55, 0.22, smoothstep(aspect, 0.6, 1.4));
  return { x, height, bottom: -FLOOR_METRES - (height * (1 - HUD_SHARE) - needed) * below };
}

/** Side-on. It eases towards the shot that it would like, and never loses a head or a foot. */
export class FightCamera {
  readonly shake: Shake;
  private extent: Extent | null = null;

  constructor(private readonly comfort: Comfort) {
    this.shake = new Shake(comfort);
  }

  /** The next shot is not eased into. */
  cut(): void {
    this.extent = null;
  }

  update({ points, isLeaping, isPushingIn }: Framing, aspect: number, seconds: number): Shot {
    const { reducesMotion } = this.comfort;
    const isClose = isPushingIn && !reducesMotion;
    const margin = isClose
      ? MARGINS.least
      : lerp(MARGINS.tall, MARGINS.wide, smoothstep(aspect, 0.6, 1.4));
    const top = isClose ? TOPS.close : isLeaping || reducesMotion ? TOPS.leaping : TOPS.standing;
    const wanted = extentOf(points, margin, top);
    const least = extentOf(points, MARGINS.least, 0);
    const last = this.extent ?? wanted;
    const closing = isClose ? RATES_PER_SECOND.pushing : RATES_PER_SECOND.closing;
    const eased = (edge: keyof Extent, outward: number) => {
      const gap = wanted[edge] - last[edge];
      const rate = gap * outward > 0 ? RATES_PER_SECOND.opening : closing;
      const next = last[edge] + gap * (1 - Math.exp(-rate * seconds));
      return outward * Math.max(next * outward, least[edge] * outward);
    };
    this.extent = { left: eased('left', -1), right: eased('right', 1), top: eased('top', 1) };
    const { x, bottom, height } = shotOf(this.extent, aspect);
    const jolt = this.shake.update(seconds);
    return { x: x + jolt.x, bottom: bottom + jolt.y, height };
  }
}
