import { allocateVector } from './frame-allocator';

export type V3 = readonly [x: number, y: number, z: number];

export const ZERO: V3 = [0, 0, 0];

export function vector(x: number, y: number, z: number): V3 {
  const out = allocateVector();
  out[0] = x;
  out[1] = y;
  out[2] = z;
  return out;
}

/** A copy that outlasts any allocator. */
export function kept(a: V3): V3 {
  return [a[0], a[1], a[2]];
}

/** `a` plus so many of `b`. */
export function add(a: V3, b: V3, times = 1): V3 {
  const out = allocateVector();
  out[0] = a[0] + b[0] * times;
  out[1] = a[1] + b[1] * times;
  out[2] = a[2] + b[2] * times;
  return out;
}

export function subtract(a: V3, b: V3): V3 {
  const out = allocateVector();
  out[0] = a[0] - b[0];
  out[1] = a[1] - b[1];
  out[2] = a[2] - b[2];
  return out;
}

export function scale(a: V3, times: number): V3 {
  const out = allocateVector();
  out[0] = a[0] * times;
  out[1] = a[1] * times;
  out[2] = a[2] * times;
  return out;
}

export function dot(a: V3, b: V3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: V3, b: V3): V3 {
  const out = allocateVector();
  out[0] = a[1] * b[2] - a[2] * b[1];
  out[1] = a[2] * b[0] - a[0] * b[2];
  out[2] = a[0] * b[1] - a[1] * b[0];
  return out;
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

function toUnit(out: [number, number, number]): V3 {
  const times = 1 / (Math.sqrt(out[0] * out[0] + out[1] * out[1] + out[2] * out[2]) || 1);
  out[0] *= times;
  out[1] *= times;
  out[2] *= times;
  return out;
}

export function normalise(a: V3): V3 {
  const out = allocateVector();
  out[0] = a[0];
  out[1] = a[1];
  out[2] = a[2];
  return toUnit(out);
}

export function mix(a: V3, b: V3, share: number): V3 {
  const out = allocateVector();
  out[0] = a[0] + (b[0] - a[0]) * share;
  out[1] = a[1] + (b[1] - a[1]) * share;
  out[2] = a[2] + (b[2] - a[2]) * share;
  return out;
}

/** The direction of `a` once its part along the unit `axis` is taken away. */
export function across(a: V3, axis: V3): V3 {
  const along = -dot(a, axis);
  const out = allocateVector();
  out[0] = a[0] + axis[0] * along;
  out[1] = a[1] + axis[1] * along;
  out[2] = a[2] + axis[2] * along;
  return toUnit(out);
}

/** Carries `a` by the shortest turn that takes the unit `from` to the unit `to`. */
export function carry(a: V3, from: V3, to: V3): V3 {
  return add(a, add(from, to), -dot(a, to) / (1.001 + dot(from, to)));
}
