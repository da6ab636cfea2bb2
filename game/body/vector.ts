export type V3 = readonly [x: number, y: number, z: number];

export const ZERO: V3 = [0, 0, 0];

/** So much of `a` plus so much of `b`. */
export function combine(a: V3, timesA: number, b: V3, timesB: number): V3 {
  return [
    a[0] * timesA + b[0] * timesB,
    a[1] * timesA + b[1] * timesB,
    a[2] * timesA + b[2] * timesB,
  ];
}

/** `a` plus so many of `b`. */
export function add(a: V3, b: V3, times = 1): V3 {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function subtract(a: V3, b: V3): V3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(a: V3, times: number): V3 {
  return [a[0] * times, a[1] * times, a[2] * times];
}

export function dot(a: V3, b: V3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: V3, b: V3): V3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(a: V3): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: V3, b: V3): number {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + y * y + z * z);
}

function unitOf(x: number, y: number, z: number): V3 {
  const times = 1 / (Math.sqrt(x * x + y * y + z * z) || 1);
  return [x * times, y * times, z * times];
}

export function normalise(a: V3): V3 {
  return unitOf(a[0], a[1], a[2]);
}

export function mix(a: V3, b: V3, share: number): V3 {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share];
}

/** The direction of `a` once its part along the unit `axis` is taken away. */
export function across(a: V3, axis: V3): V3 {
  const along = -dot(a, axis);
  return unitOf(a[0] + axis[0] * along, a[1] + axis[1] * along, a[2] + axis[2] * along);
}

/** Carries `a` by the shortest turn that takes the unit `from` to the unit `to`. */
export function carry(a: V3, from: V3, to: V3): V3 {
  return add(a, add(from, to), -dot(a, to) / (1.001 + dot(from, to)));
}
