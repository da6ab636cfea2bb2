// Posing one body makes some 400 vectors, and would be most of a frame's garbage.

type Triple = [number, number, number];
type Axes = Record<'at' | 'x' | 'y' | 'z', readonly [number, number, number]>;

const UNSET: Triple = [NaN, NaN, NaN];
const newVector = (): Triple => [NaN, NaN, NaN];
const newTransform = (): Axes => ({ at: UNSET, x: UNSET, y: UNSET, z: UNSET });

let inUse: Arena | null = null;

/** A frame allocator: what is made during one `run` is overwritten by the next. */
export class Arena {
  private readonly vectors: Triple[] = [];
  private readonly transforms: Axes[] = [];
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

  vector(): Triple {
    if (this.vectorCount === this.vectors.length) this.vectors.push(newVector());
    return this.vectors[this.vectorCount++];
  }

  transform(): Axes {
    if (this.transformCount === this.transforms.length) this.transforms.push(newTransform());
    return this.transforms[this.transformCount++];
  }
}

/** For work whose result holds no vector, or only `kept` ones. */
export const SCRATCH = new Arena();

/** Outside any arena's `run`, it is new, and lasts. */
export function allocateVector(): Triple {
  return inUse ? inUse.vector() : newVector();
}

export function allocateTransform(): Axes {
  return inUse ? inUse.transform() : newTransform();
}
