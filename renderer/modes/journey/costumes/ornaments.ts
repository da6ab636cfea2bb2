// The shapes that silhouettes are made of. Heights on the head are from the jaw, and others from the floor.

import { BIND, NAMES, SIDES, type Side } from '../../../../game/body/skeleton';
import { ORIGIN, shift, type Transform, turn } from '../../../../game/body/transform';
import { add, normalise, scale, type V3 } from '../../../../game/body/vector';
import { lerp, TAU } from '../../../../game/core/maths';
import type { RibbonSpec } from '../../../engine/figures/ribbon';
import {
  BACK,
  type Binding,
  HEAD,
  type Part,
  rigid,
  shoulderOf,
  wear,
} from '../../../engine/figures/skin';
import { hair } from '../../../engine/figures/wardrobe/hair';
import { type Knot, lathe, loft, tube } from '../../../engine/graphics/shapes/loft';
import { surface } from '../../../engine/graphics/shapes/surface';

/** What an ornament moves with, and what its places are measured from. */
export interface Mount {
  readonly binding: Binding;
  readonly frame: Transform;
}

export const ON_HEAD: Mount = { binding: HEAD, frame: BIND.head };
export const ON_BACK: Mount = { binding: BACK, frame: ORIGIN };

/** Across the back, with its y running up over the left shoulder. */
export const SLUNG: Mount = {
  binding: BACK,
  frame: turn(shift(ORIGIN, [0, 1.25, -0.2]), [0, 0, -28]),
};

export function inHand(side: Side): Mount {
  return { binding: rigid(NAMES[side].weapon), frame: ORIGIN };
}

export function onShoulders(make: (mount: Mount) => Part[]): Part[] {
  return SIDES.flatMap((side) => make({ binding: shoulderOf(side), frame: BIND[NAMES[side].arm] }));
}

export function onFists(make: (mount: Mount) => Part[]): Part[] {
  return SIDES.flatMap((side) =>
    make({ binding: rigid(NAMES[side].hand), frame: BIND[NAMES[side].hand] }),
  );
}

export function ball(
  { binding, frame }: Mount,
  at: V3,
  size: number | V3,
  paint: number,
  shine = 0,
): Part[] {
  const [width, height, depth] = typeof size === 'number' ? [size, size, size] : size;
  const rings = [-1, -0.75, -0.3, 0.3, 0.75, 1].map((up) => {
    const out = Math.sqrt(1.001 - up * up);
    return [up * height, out * width, out * depth] as const;
  });
  return wear(binding, loft(rings, { frame: shift(frame, at), sides: 8, paint, shine }));
}

/** Turned on a lathe, from pairs of height and radius: hats, barrels, staves. */
export function turned(
  { binding, frame }: Mount,
  at: V3,
  profile: Parameters<typeof lathe>[0],
  paint: number,
  shine = 0,
): Part[] {
  return wear(binding, lathe(profile, { frame: shift(frame, at), sides: 10, paint, shine }));
}

export function rod(
  { binding, frame }: Mount,
  path: readonly Knot[],
  paint: number,
  shine = 0,
): Part[] {
  return wear(binding, tube(path, { frame, paint, shine }));
}

/** It faces the front, unless it is tipped forward by some degrees. */
export function hoop(
  { binding, frame }: Mount,
  at: V3,
  radius: number,
  thickness: number,
  paint: number,
  shine = 0,
  tip = 0,
): Part[] {
  const around = (u: number, v: number): V3 => {
    const reach = radius + Math.cos(v * TAU) * thickness;
    return [Math.sin(u * TAU) * reach, Math.cos(u * TAU) * reach, Math.sin(v * TAU) * thickness];
  };
  return wear(
    binding,
    surface(around, 20, 4, { frame: turn(shift(frame, at), [0, tip, 0]), paint, shine }),
  );
}

export interface Fan {
  readonly count: number;
  /** Where the spines begin and end, out from the centre. Every other one is shorter. */
  readonly reach: readonly [number, number];
  readonly width: number;
  /** Part of a turn, centred on straight up. */
  readonly arc?: number;
  /** How far their tips go back. */
  readonly rake?: number;
  readonly shine?: number;
}

/** Spines that radiate from a point: rays, quills, wings. */
export function fan({ binding, frame }: Mount, at: V3, paint: number, options: Fan): Part[] {
  const { count, reach, width, arc = 1 - 1 / count, rake = 0, shine = 0 } = options;
  const spines = Array.from({ length: count }, (_, index) => {
    const angle = (index / (count - 1) - 0.5) * arc * TAU;
    const tip = lerp(...reach, index % 2 ? 0.68 : 1);
    const knot = (out: number, back: number, radius: number): Knot => [
      ...add(at, [Math.sin(angle) * out, Math.cos(angle) * out, -back]),
      radius,
    ];
    const path = [
      knot(reach[0], 0, width * 0.5),
      knot(lerp(reach[0], tip, 0.35), rake * 0.35, width),
      knot(tip, rake, 0.001),
    ];
    return tube(path, { frame, paint, shine, sides: 4, steps: 1, flat: 0.5 });
  });
  return wear(binding, ...spines);
}

/** Locks that leave the scalp, and are carried along `sweep`. Some fall over the brow. */
export function mane(paint: number, length: number, sweep: V3, shine = 0.2, count = 15): Part[] {
  const finish = {
    paint,
    shine,
    frame: BIND.head,
    sides: 4,
    shade: (_: number, v: number) => 0.7 + 0.5 * v,
  };
  const locks = Array.from({ length: count }, (_, index) => {
    const [around, tilt] = [index * 2.4, Math.sqrt((index + 0.3) / count) * 1.55];
    const out: V3 = [
      Math.sin(around) * Math.sin(tilt),
      Math.cos(tilt),
      Math.cos(around) * Math.sin(tilt) * 0.75 - 0.3,
    ];
    const root = add([0, 0.135, 0], out, 0.05);
    const long = length * (1 - 0.3 * ((index * 0.62) % 1));
    const middle = add(root, normalise(add(out, sweep, 0.4)), 0.03 + long * 0.42);
    const tip = add(middle, scale(normalise(add(out, sweep, 1.5)), long * 0.62));
    return tube(
      [
        [...root, 0.045],
        [...middle, 0.034 + long * 0.03],
        [...tip, 0.001],
      ],
      finish,
    );
  });
  const fringe = [-0.058, -0.02, 0.018, 0.056].map((x, index) =>
    tube(
      [
        [x * 0.6, 0.195, 0.05, 0.026],
        [x * 1.05, 0.165, 0.103 - x * x * 5, 0.021],
        [x * 1.35, index % 2 ? 0.122 : 0.108, 0.114 - x * x * 7, 0.001],
      ],
      { ...finish, steps: 1, flat: 0.6 },
    ),
  );
  return [...hair(paint), ...wear(HEAD, ...locks, ...fringe)];
}

/** Straight hair, which hangs this far from the brow and ends in points. */
export function bob(paint: number, length = 0.16): Part[] {
  const at = (u: number, v: number): V3 => {
    const angle = lerp(0.15, 0.85, u) * TAU;
    const drop = v * (length + 0.07) * (Math.round(u * 16) % 2 ? 0.84 : 1);
    const out = Math.sqrt(1 - Math.max(0, 1 - drop / 0.09) ** 2) * (1 + drop * 0.5);
    return [Math.sin(angle) * 0.094 * out, 0.228 - drop, Math.cos(angle) * 0.112 * out];
  };
  const shade = (u: number, v: number) => (Math.round(u * 16) % 2 ? 0.75 : 1.1) - v * 0.25;
  const curtain = surface((u, v) => at(u, v * v), 16, 5, {
    frame: BIND.head,
    paint,
    shade,
    shine: 0.2,
  });
  return [...mane(paint, 0, [0, 0, 0], 0.2, 0), ...wear(HEAD, curtain)];
}

export function tress(paint: number, length: number, at: V3 = [0, 0.2, -0.12]): RibbonSpec {
  return { bone: 'head', at, length, width: 0.13, paint, isHair: true };
}

/** Hangs from the shoulders down to a height, and flares to a half width. */
export function cape(paint: number, hem: number, drop: number, flare: number): Part[] {
  const cloth = (u: number, v: number): V3 => {
    const angle = (u - 0.5) * 3.3;
    const reach = lerp(0.2, flare, v ** 0.7) * (1 + 0.07 * v * Math.cos(u * TAU * 5));
    return [
      Math.sin(angle) * reach,
      lerp(1.53, drop, v),
      -Math.cos(angle) * reach * 0.62 - 0.16 * v,
    ];
  };
  return wear(BACK, surface(cloth, 20, 5, { paint: (_, row) => (row === 4 ? hem : paint) }));
}

export function staff(mount: Mount, paint: number, length: number): Part[] {
  return rod(
    mount,
    [
      [0, -length * 0.7, 0, 0.018],
      [0, length, 0, 0.02],
    ],
    paint,
  );
}
