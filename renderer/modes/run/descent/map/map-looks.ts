import type { Point } from '../../../../../game/core/maths';
import type { ActId } from '../../../../../game/run/descent/act';
import type { SpriteName } from '../parts/sprite-boxes';

/** How a boss is put together over its door. */
interface LairLook {
  /** On a wide map, where `nose` is measured from the door. */
  readonly wide: { readonly scale: number; readonly nose: Point };
  readonly upright: { readonly scale: number; readonly nose: Point };
  /** As a share of the scale. */
  readonly headScale: number;
  /** The hands that move, from its nose and before it is scaled. */
  readonly hands: readonly (Point & { readonly class: string })[];
  readonly isBehindDoor: boolean;
}

interface MapLook {
  /** Each list is dealt out in turn, so that neighbours differ. */
  readonly towers: readonly SpriteName[];
  readonly rests: readonly SpriteName[];
  /** Whether what can no longer be reached stays, in the distance. Gaudy towers would be clutter. */
  readonly keepsLost: boolean;
  /** How far the landings sink where there is room, in units, so that the boss can reach over them. */
  readonly headroom: number;
  readonly lair: LairLook;
}

export const MAP_LOOKS: Record<ActId, MapLook> = {
  ossuary: {
    towers: ['map/ossuary-tower', 'map/ossuary-turret'],
    rests: ['map/ossuary-rest'],
    keepsLost: true,
    headroom: 0,
    lair: {
      wide: { scale: 0.47, nose: { x: 0, y: -340 } },
      upright: { scale: 0.32, nose: { x: 0, y: -14 } },
      headScale: 1.24,
      hands: [
        { x: -205, y: 74, class: 'plays mirrored' },
        { x: 205, y: 74, class: 'plays' },
      ],
      isBehindDoor: false,
    },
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
    headroom: 116,
    lair: {
      wide: { scale: 1, nose: { x: -30, y: -352 } },
      upright: { scale: 0.46, nose: { x: 30, y: -40 } },
      headScale: 1,
      hands: [{ x: -466, y: -116, class: 'reaches' }],
      isBehindDoor: true,
    },
  },
  seam: {
    towers: ['map/seam-tower', 'map/seam-turret', 'map/seam-reel'],
    rests: ['map/seam-rest', 'map/seam-nook', 'map/seam-den'],
    keepsLost: false,
    headroom: 116,
    lair: {
      wide: { scale: 1, nose: { x: -20, y: -356 } },
      upright: { scale: 0.48, nose: { x: 20, y: -48 } },
      headScale: 1,
      hands: [{ x: -214, y: 122, class: 'reaches' }],
      isBehindDoor: true,
    },
  },
};
