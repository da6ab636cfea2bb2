import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Refused } from './refused';

export interface ScryptCost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

const FULL_COST: ScryptCost = { N: 2 ** 17, r: 8, p: 1 };
const LENGTH_CHARACTERS = { min: 8, max: 128 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;
/** Each takes 128 MB, and one of Node's four pool threads. */
export const HASHES_AT_ONCE = 3;
export const WAITING_LIMIT = 200;

export function checkPassword(password: string): void {
  const { min, max } = LENGTH_CHARACTERS;
  const { length } = [...password];
  if (length < min || length > max)
    throw new Refused(400, `A password has ${min} to ${max} characters.`, { field: 'password' });
}

function deriveKey(password: string, salt: Buffer, cost: ScryptCost): Promise<Buffer> {
  const maxmem = 2 * 128 * cost.N * cost.r;
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** A hash carries its cost, so that old ones still work after the cost is raised. */
function formatHash({ N, r, p }: ScryptCost, salt: Buffer, key: Buffer): string {
  return ['scrypt', N, r, p, salt.toString('base64'), key.toString('base64')].join('$');
}

export class Passwords {
  private running = 0;
  private readonly waiting: (() => void)[] = [];
  /** Matches no password, and takes as long as any other hash to say so. */
  private readonly decoy: string;

  constructor(
    private readonly cost = FULL_COST,
    private readonly derive = deriveKey,
  ) {
    this.decoy = formatHash(cost, randomBytes(SALT_BYTES), randomBytes(KEY_BYTES));
  }

  async hash(password: string): Promise<string> {
    const salt = randomBytes(SALT_BYTES);
    return formatHash(this.cost, salt, await this.deriveInTurn(password, salt, this.cost));
  }

  async matches(password: string, hash = this.decoy): Promise<boolean> {
    const [, N, r, p, salt, key] = hash.split('$');
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    const derived = await this.deriveInTurn(password, Buffer.from(salt, 'base64'), cost);
    return timingSafeEqual(derived, Buffer.from(key, 'base64'));
  }

  private async deriveInTurn(password: string, salt: Buffer, cost: ScryptCost): Promise<Buffer> {
    if (this.waiting.length >= WAITING_LIMIT)
      throw new Refused(503, 'The server is busy. Try again in a moment.');
    if (this.running < HASHES_AT_ONCE) this.running++;
    else await new Promise<void>((start) => this.waiting.push(start));
    try {
      return await this.derive(password, salt, cost);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }
}
