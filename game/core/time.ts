export const TICKS_PER_SECOND = 60;
export const SECONDS_PER_TICK = 1 / TICKS_PER_SECOND;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
