import { TAU } from '../../../../../game/core/maths';

/** Closes so much of the gap a second, whatever the frame rate. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  return target + (value - target) * Math.exp(-rate * seconds);
}

/** A fixed number from 0 to 1 for each seed. */
export function scatter(seed: number): number {
  const noise = Math.sin(seed * 127.1 + 11.7) * 43758.5453;
  return noise - Math.floor(noise);
}

/** From -1 to 1, in a way that does not seem to repeat. */
export function waver(seconds: number, hertz: number, seed: number): number {
  const turn = seconds * hertz * TAU;
  return Math.sin(turn + seed * 2.4) * 0.65 + Math.sin(turn * 1.73 + seed * 5.1) * 0.35;
}
