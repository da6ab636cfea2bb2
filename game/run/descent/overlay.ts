// Waves that are made of other waves.

import type { Pattern, Volley } from '../pattern';
import { SHARED_RATE } from '../rules/wave-runner';

/** The soul has the whole arena, and moves as it likes. Only such a wave has room for more. */
export function isOpen({ shift, arena, solo }: Pattern): boolean {
  return !shift && !arena && !solo;
}

/** It keeps its id and its name. */
export function withVolleys(pattern: Pattern, volleys: readonly Volley[]): Pattern {
  return { ...pattern, volleys: [...pattern.volleys, ...volleys] };
}

function thinned({ every, ...volley }: Volley, rate: number): Volley {
  return { ...volley, every: every && [every[0] / rate, every[1] / rate] };
}

/** Two open waves at once, each firing at `rate` of its own. */
export function duet(name: string, first: Pattern, second: Pattern, rate = SHARED_RATE): Pattern {
  const volleys = [...first.volleys, ...second.volleys].map((volley) => thinned(volley, rate));
  return { id: `${first.id}+${second.id}`, name, volleys };
}
