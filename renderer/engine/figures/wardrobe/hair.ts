import { BIND } from '../../../../game/body/skeleton';
import { lerp, smoothstep, TAU } from '../../../../game/core/maths';
import { onLoft, tube } from '../../graphics/shapes/loft';
import { surface } from '../../graphics/shapes/surface';
import { HEAD, type Part, wear } from '../skin';
import { SKULL } from './body';

const frame = BIND.head;

export function hair(paint: number): Part[] {
  const at = (u: number, v: number) => {
    const hairline = lerp(0.145, 0.01, smoothstep(Math.min(u, 1 - u), 0.1, 0.36));
    const [x, y, z] = onLoft(
      SKULL,
      u,
      lerp(hairline, 0.206, Math.sin((v * Math.PI) / 2)),
      0.01 * (1 - v ** 4),
    );
    return [x, y + 0.008 * v, z] as const;
  };
  return wear(HEAD, surface(at, 14, 4, { paint, frame, shine: 0.2 }));
}

export function topknot(paint: number, tie: number): Part[] {
  return wear(
    HEAD,
    tube(
      [
        [0, 0.18, -0.04, 0.034],
        [0, 0.22, -0.062, 0.019],
        [0, 0.245, -0.078, 0.02],
        [0, 0.27, -0.11, 0.032],
        [0, 0.26, -0.15, 0.012],
      ],
      {
        frame,
        facing: [1, 0, 0],
        paint: (_, row) => (row === 2 || row === 3 ? tie : paint),
      },
    ),
  );
}

/** Locks that stand up and sweep back. */
export function spikes(paint: number): Part[] {
  const locks = Array.from({ length: 13 }, (_, index) => {
    const around = index * 2.4;
    const out = 0.02 + 0.055 * Math.sqrt(index / 12);
    const [x, z] = [Math.sin(around) * out, Math.cos(around) * out];
    const y = 0.2 - out * 0.7;
    return tube(
      [
        [x, y - 0.02, z, 0.04],
        [x * 1.7, y + 0.06, z * 1.3 - 0.04, 0.026],
        [x * 2.5, y + 0.15 + z * 0.8, z * 1.6 - 0.14, 0.001],
      ],
      { paint, frame, sides: 4, steps: 1, shine: 0.2 },
    );
  });
  return wear(HEAD, ...locks);
}

/** Locks that fall beside the face. */
export function sideLocks(paint: number): Part[] {
  const lock = (side: number) =>
    tube(
      [
        [side * 0.02, 0.19, 0.075, 0.02],
        [side * 0.07, 0.13, 0.078, 0.022],
        [side * 0.082, 0.04, 0.06, 0.014],
        [side * 0.07, -0.05, 0.07, 0.001],
      ],
      { paint, frame, sides: 4 },
    );
  return wear(HEAD, lock(1), lock(-1));
}

export function beard(paint: number, length: number, width = 0.05): Part[] {
  const whisker = (side: number) =>
    tube(
      [
        [0, 0.036, 0.108, 0.008],
        [side * 0.035, 0.026, 0.1, 0.011],
        [side * 0.058, -0.03, 0.095, 0.002],
      ],
      { paint, frame, sides: 4 },
    );
  return wear(
    HEAD,
    tube(
      [
        [0, 0.012, 0.045, width],
        [0, -0.035, 0.068, width * 1.1],
        [0, -0.04 - length * 0.5, 0.1, width * 0.7],
        [0, -0.04 - length, 0.13, 0.002],
      ],
      {
        paint,
        frame,
        sides: 8,
        flat: 0.75,
        shade: (u) => 0.85 + 0.15 * Math.cos(u * TAU * 4),
      },
    ),
    whisker(1),
    whisker(-1),
  );
}
