import type { V3 } from '../../../game/body/vector';
import { smoothstep, TAU } from '../../../game/core/maths';
import type { Random } from '../../../game/core/random';
import { loft, type Ring } from '../graphics/shapes/loft';
import { type Shape, surface } from '../graphics/shapes/surface';
import { site, vary } from './blocks';

/** Smooth hills and hollows, from about −1 to 1. */
export function undulation(x: number, z: number): number {
  return (
    0.5 * Math.sin(x * 0.53 + 1.7 * Math.sin(z * 0.41)) +
    0.3 * Math.sin(z * 0.97 + x * 0.6 + 2) +
    0.2 * Math.sin(x * 1.9 - z * 1.3 + Math.sin(x * 0.8) * 2)
  );
}

/** A boulder or, in green, a clipped bush. `cap` colours its top. */
export function boulder(
  [x, y, z]: V3,
  radius: number,
  height: number,
  paint: number,
  random: Random,
  cap = paint,
): Shape {
  const rings = [
    [-0.2, 0.95],
    [0.22, 1.04],
    [0.55, 0.92],
    [0.84, 0.68],
    [0.98, 0.34],
    [1, 0.01],
  ].map(
    ([up, out]): Ring => [
      up * height,
      out * radius,
      out * radius * 0.85,
      random.spread(radius * 0.12),
      random.spread(radius * 0.14),
    ],
  );
  const dents = Array.from({ length: 9 * rings.length }, () => random.between(-0.2, 0.12));
  const stone = vary(paint, random, 0.2);
  return loft(rings, {
    frame: site(x, y, z, random.spread(180)),
    sides: 9,
    paint: (_, ring) => (ring >= 3 ? cap : stone),
    fold: (turn, v) =>
      dents[(Math.round(turn * 9) % 9) + 9 * Math.round(v * (rings.length - 1))] * 0.8,
    shade: (_, v) => 0.6 + 0.6 * v,
  });
}

/** A few blades. Their normals point up, so that they take the light as the ground does. */
export function tuft(
  [x, y, z]: V3,
  height: number,
  paint: V3,
  random: Random,
  isTrimming: boolean,
): Shape {
  const vertices = Array.from({ length: 5 }, () => {
    const [rootX, rootZ, lean] = [
      x + random.spread(0.14),
      z + random.spread(0.14),
      random.between(-0.2, 0.55),
    ];
    const tall = height * random.between(0.6, 1.1);
    const corner = (at: V3, light: number, sway: number) =>
      ({
        at,
        sway,
        normal: [0, 1, 0],
        shine: 0,
        colour: [paint[0] * light * light, paint[1] * light, paint[2] * light],
      }) as const;
    return [
      corner([rootX - 0.02, y, rootZ], 0.75, 0),
      corner([rootX + 0.02, y, rootZ], 0.75, 0),
      corner([rootX + lean * tall, y + tall, rootZ], 1.55, tall * 0.25),
    ];
  }).flat();
  const fine = vertices.map((_, index) => index);
  return { vertices, fine, coarse: isTrimming ? [] : fine };
}

/** A range of hills across the north, which the haze turns into a flat layer. */
export function range(
  distance: number,
  height: number,
  seed: number,
  paint: number,
  floor = 0,
): Shape {
  const at = (u: number, v: number): V3 => {
    const angle = (u - 0.5) * TAU * 0.45;
    const crest =
      0.55 + 0.45 * undulation(u * 34 + seed, seed) - 0.2 * Math.abs(undulation(u * 90, seed));
    const reach = distance * (0.9 + 0.1 * v);
    return [
      Math.sin(angle) * reach,
      -3 + v * (3 + height * (smoothstep(crest, floor, 1 + floor) - floor * 0.3)),
      -Math.cos(angle) * reach,
    ];
  };
  return surface(at, 140, 1, { paint, shade: (_, v) => 1.3 - 0.6 * v });
}
