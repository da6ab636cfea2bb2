import type { Point } from '../../../../../game/core/maths';
import type { ActId } from '../../../../../game/run/descent/act';
import type { SpriteName } from '../parts/sprite-boxes';

/** How a boss is put together over its door. */
interface LairLook {
  /** On a wide map. */
  readonly scale: number;
  /** How far above the door its nose is, in units. */
  readonly rise: number;
  /** How far above its place on an upright map. */
  readonly uprightRise: number;
  /** As a share of `scale`. */
  readonly headScale: number;
  /** The right one, from its nose, before `scale`. */
  readonly hand: Point;
}

interface MapLook {
  /** Each list is dealt out in turn, so that neighbours differ. */
  readonly towers: readonly SpriteName[];
  readonly rests: readonly SpriteName[];
  /** Whether what can no longer be reached stays, in the distance. Gaudy towers would be clutter. */
  readonly keepsLost: boolean;
  readonly lair: LairLook;
}

const LEANING: LairLook = {
  scale: 0.47,
  rise: 340,
  uprightRise: 14,
  headScale: 1.24,
  hand: { x: 205, y: 74 },
};

export const MAP_LOOKS: Record<ActId, MapLook> = {
  ossuary: {
    towers: ['map/ossuary-tower', 'map/ossuary-turret'],
    rests: ['map/ossuary-rest'],
    keepsLost: true,
    lair: LEANING,
  },
  playground: {
    towers: [
      'map/playground-tower',
      'map/playground-turret',
      'map/playground-perch',
      'map/playground-crayons',
    ],
    rests: ['map/playground-rest', 'map/playground-nook', 'map/playground-den'],
    keepsLost: false,
    lair: { ...LEANING, scale: 0.5, rise: 347, headScale: 1.36, hand: { x: 222, y: 84 } },
  },
  seam: {
    towers: ['map/seam-tower', 'map/seam-turret', 'map/seam-perch'],
    rests: ['map/seam-rest', 'map/seam-nook', 'map/seam-den'],
    keepsLost: false,
    lair: { scale: 0.6, rise: 338, uprightRise: 40, headScale: 1.24, hand: { x: 117, y: 312 } },
  },
};
