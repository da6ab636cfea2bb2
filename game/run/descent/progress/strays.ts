// Which stray wave a fresh run carries, and where it is met.

import { Random } from '../../../core/random';
import { STRAYS } from '../content/strays/catalogue';
import type { Descent, MapNode } from '../descent';
import type { Stray } from '../stray';
import type { DescentProgress } from './descent-section';

/** The first that has yet to be met. A first run has enough that is new without one. */
export function unmetStray({ runs, wavesMet }: DescentProgress): Stray | undefined {
  return runs > 0 ? STRAYS.find(({ id }) => !wavesMet.includes(id)) : undefined;
}

/** Once all have been met, the seed draws one. */
export function strayFor(progress: DescentProgress, seed: number): Stray | undefined {
  if (progress.runs === 0) return undefined;
  return unmetStray(progress) ?? new Random(seed).pick(STRAYS);
}

/** Every node of an act's first floor is a battle, so no route misses it. */
export function strayIdAt({ strayId }: Descent, { floor }: MapNode): string | undefined {
  return floor === 0 ? strayId : undefined;
}
