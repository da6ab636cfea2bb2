import { Color } from 'three';
import { ORIGIN, shift, type Transform, turn } from '../../../game/body/transform';
import type { V3 } from '../../../game/body/vector';
import type { Random } from '../../../game/core/random';
import { type Finish, type Shape, surface } from '../graphics/shapes/surface';

export function site(x: number, y: number, z: number, yaw = 0, parent = ORIGIN): Transform {
  return turn(shift(parent, [x, y, z]), [yaw, 0, 0]);
}

export function vary(paint: number, random: Random, amount: number): number {
  return new Color(paint)
    .offsetHSL(random.spread(0.01), random.spread(0.015), 0)
    .multiplyScalar(1 + random.spread(amount))
    .getHex();
}

/** `make` gets each of four faces' frame, half length and distance from the centre. */
function around<Made>(
  frame: Transform,
  width: number,
  depth: number,
  make: (face: Transform, half: number, out: number) => Made,
): Made[] {
  return [0, 1, 2, 3].map((face) =>
    make(
      turn(frame, [face * 90, 0, 0]),
      (face % 2 ? depth : width) / 2,
      (face % 2 ? width : depth) / 2,
    ),
  );
}

export interface BlockOptions extends Partial<Finish> {
  /** How far the top is drawn in. */
  readonly batter?: number;
  /** The sides are only a bevel, which the coarse mesh goes without. */
  readonly isFlagstone?: boolean;
}

/** A flat-shaded block that stands on its frame. */
export function block(
  frame: Transform,
  [width, height, depth]: V3,
  paint: number,
  { batter = 0, isFlagstone, ...finish }: BlockOptions = {},
): Shape[] {
  const side = (face: Transform, half: number, out: number) =>
    surface((u, v) => [(u * 2 - 1) * (half - batter * v), height * v, out - batter * v], 1, 1, {
      paint,
      frame: face,
      shade: (_, v) => 0.7 + 0.3 * v,
      isTrimming: isFlagstone,
      ...finish,
    });
  const top = (u: number, v: number): V3 => [
    (u - 0.5) * (width - 2 * batter),
    height,
    (0.5 - v) * (depth - 2 * batter),
  ];
  return [...around(frame, width, depth, side), surface(top, 1, 1, { paint, frame, ...finish })];
}

/** A ribbed, sagging hip roof whose corners sweep up. `run` is how far it slopes in. */
export function roof(
  frame: Transform,
  [width, height, depth]: V3,
  run: number,
  rib = 0.3,
  paint = 0x39445c,
): Shape[] {
  return around(frame, width, depth, (face, half, out) => {
    const columns = Math.max(2, Math.round(half / rib)) * 4;
    const ribbed = (u: number) => Math.round(u * columns) % 2;
    const at = (u: number, v: number, lift: number): V3 => {
      const x = u * 2 - 1;
      const corner = Math.max(0, 1 - ((1 - Math.abs(x)) * half) / (run * 2));
      const y = height * (0.35 * v + 0.65 * v * v + (corner * (1 - v)) ** 2 * 0.36);
      return [x * (half - run * v), y + lift, out - run * v];
    };
    const eave = (u: number, v: number): V3 => {
      const [x, y, z] = at(u, 0, (1 - v) * rib * 0.2 - v * height * 0.13);
      return [x * (1 - v * 0.02), y, z - v * 0.1 * run];
    };
    return [
      surface((u, v) => at(u, v, ribbed(u) * rib * 0.2), columns, height < 0.7 ? 2 : 3, {
        paint,
        frame: face,
        shade: (u) => 0.62 + 0.58 * ribbed(u),
      }),
      surface(eave, columns / 4, 1, { paint: 0x2a1c1a, frame: face }),
    ];
  }).flat();
}
