// Posing one body makes some 400 vectors, and would be most of a frame's garbage.

import type { Transform } from './transform';
import type { V3 } from './vector';

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

const UNSET: Writable<V3> = [NaN, NaN, NaN];
const newVector = (): Writable<V3> => [NaN, NaN, NaN];
const newTransform = (): Writable<Transform> => ({ at: UNSET, x: UNSET, y: UNSET, z: UNSET });

let inUse: FrameAllocator | null = null;

/** What is made during one `run` is overwritten by the next. */
export class FrameAllocator {
  private readonly vectors: Writable<V3>[] = [];
  private readonly transforms: Writable<Transform>[] = [];
  private vectorCount = 0;
  private transformCount = 0;

  run<Result>(work: () => Result): Result {
    const { vectorCount, transformCount } = this;
    const outer = inUse;
    inUse = this;
    try {
      return work();
    } finally {
      inUse = outer;
      this.vectorCount = vectorCount;
      this.transformCount = transformCount;
    }
  }

  vector(): Writable<V3> {
    if (this.vectorCount === this.vectors.length) this.vectors.push(newVector());
    return this.vectors[this.vectorCount++];
  }

  transform(): Writable<Transform> {
    if (this.transformCount === this.transforms.length) this.transforms.push(newTransform());
    return this.transforms[this.transformCount++];
  }
}

/** For work whose result holds no vector, or only `kept` ones. */
export const SCRATCH = new FrameAllocator();

/** Outside any allocator's `run`, it is new, and lasts. */
export function allocateVector(): Writable<V3> {
  return inUse ? inUse.vector() : newVector();
}

export function allocateTransform(): Writable<Transform> {
  return inUse ? inUse.transform() : newTransform();
}
