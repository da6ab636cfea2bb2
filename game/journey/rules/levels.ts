import type { Stats } from '../character';

const LEVEL_LIMIT = 30;
/** Each level adds this share of the first level's health and power. */
const GROWTH = 0.1;

export function xpToLeave(level: number): number {
  return 80 + 20 * level;
}

/** `share` is how far it is to the next level, from 0 to 1. */
export function levelAt(xp: number): { level: number; share: number } {
  let [level, left] = [1, xp];
  for (; level < LEVEL_LIMIT && left >= xpToLeave(level); level++) left -= xpToLeave(level);
  return { level, share: level === LEVEL_LIMIT ? 1 : left / xpToLeave(level) };
}

export function statsAt(base: Stats, level: number, hpScale: number, powerScale: number): Stats {
  const growth = 1 + GROWTH * (level - 1);
  return {
    ...base,
    hp: Math.round(base.hp * growth * hpScale),
    power: Math.round(base.power * growth * powerScale),
  };
}
