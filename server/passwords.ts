import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Refused } from './errors/refused';
import { FairQueue, refuseIfAbandoned, type Ticket } from './fair-queue';

export interface ScryptCost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

const FULL_COST: ScryptCost = { N: 2 ** 17, r: 8, p: 1 };
const LENGTH_CHARACTERS = { min: 8, max: 128 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;
/** Each hash takes 128 MB, and one of Node's four pool threads. */
const HASHING_LIMITS = { running: 2, waiting: 200, waitMs: 120_000 };
/** Stands in for the hash of a fighter who cannot log in until they are given a password. */
export const NO_PASSWORD = '';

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
  private readonly queue = new FairQueue(HASHING_LIMITS);
  /** Matches no password, and takes as long as any other hash to say so. */
  private readonly decoy: string;

  constructor(
    private readonly cost = FULL_COST,
    private readonly derive = deriveKey,
  ) {
    this.decoy = formatHash(cost, randomBytes(SALT_BYTES), randomBytes(KEY_BYTES));
  }

  async hash(password: string, ticket: Ticket): Promise<string> {
    const salt = randomBytes(SALT_BYTES);
    const derive = () => this.derive(password, salt, this.cost);
    const key = await this.queue.run(ticket, derive, () => ticket.signal.aborted);
    // Nobody would learn that the password had been set.
    refuseIfAbandoned(ticket);
    return formatHash(this.cost, salt, key);
  }

  matches(password: string, hash: string, ticket: Ticket): Promise<boolean> {
    const [, N, r, p, salt, key] = (hash === NO_PASSWORD ? this.decoy : hash).split('$');
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    const compare = async () => {
      const derived = await this.derive(password, Buffer.from(salt, 'base64'), cost);
      return timingSafeEqual(derived, Buffer.from(key, 'base64'));
    };
    return this.queue.run(ticket, compare, (isRight) => !isRight || ticket.signal.aborted);
  }
}
