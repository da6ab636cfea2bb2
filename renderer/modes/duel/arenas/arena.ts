import type { V3 } from '../../../../game/body/vector';
import { ARENA_METRES } from '../../../../game/duel/fight';
import { type Band, band, bow, inlay, moved } from './bands';

/** Bands that turn together about their own z. */
export interface Wheel {
  readonly bands: readonly Band[];
  readonly at: V3;
  /** In radians, about x and then y. */
  readonly tilt: readonly [number, number];
  readonly radiansPerSecond: number;
}

export interface Arena {
  /** The haze's linear colour at its heart, in its body and at its fringe. */
  readonly haze: readonly [V3, V3, V3];
  /** See `floor.frag`. */
  readonly grain: readonly [across: number, deep: number, drift: number, hardness: number];
  /** The nearest first, which saves shading what they hide. */
  readonly bands: readonly Band[];
  readonly wheels?: readonly Wheel[];
}

/** A fighter's back reaches this far past where it stands. */
const BACK_METRES = 0.42;
const FINS = 5;

/** The ends of the floor: at each, a rank of fins that lean over it by `lean` metres. */
export function walls(lean: number, height: number): Band[] {
  return [1, -1].flatMap((side) => {
    const x = side * (ARENA_METRES + BACK_METRES);
    const fins = Array.from({ length: FINS }, (_, index) => {
      const [z, top] = [-0.45 - index * 0.6, height * (1 - index * 0.13)];
      const tip: V3 = [x - side * lean, top, z];
      const inner = bow([x, 0, z], [x + side * 0.45, top * 0.55, z], tip);
      return [
        band(inner, bow([x + side * 1.5, 0, z], [x + side * 1.1, top * 0.7, z], tip), {
          lip: 2.2,
          tones: [0.16, 0],
          steps: 20,
        }),
        band(inner, moved(inner, [0, 0, -0.16]), { tones: [1.12, 0.6], steps: 20 }),
      ];
    });
    return [inlay((share) => [x, 4 - share * 7], 0.06), ...fins.flat()];
  });
}
