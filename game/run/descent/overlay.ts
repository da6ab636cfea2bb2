// Waves that are made of other waves.

import type { Pattern, Volley } from '../pattern';

/** The soul has the whole arena, and moves as it likes. Only such a wave has room for more. */
export function isOpen({ shift, arena, solo }: Pattern): boolean {
  return !shift && !arena && !solo;
}

/** It keeps its id and its name. */
export function withVolleys(pattern: Pattern, volleys: readonly Volley[]): Pattern {
  return { ...pattern, volleys: [...pattern.volleys, ...volleys] };
}
