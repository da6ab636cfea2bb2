import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

const BAKED = 'renderer/modes/run/descent/baked';

it('bakes no picture as a copy of another', () => {
  const files = readdirSync(BAKED, { recursive: true, encoding: 'utf8' });
  const namesByHash = new Map<string, string[]>();
  for (const name of files.filter((file) => file.endsWith('.webp'))) {
    const hash = createHash('sha256')
      .update(readFileSync(join(BAKED, name)))
      .digest('hex');
    namesByHash.set(hash, [...(namesByHash.get(hash) ?? []), name]);
  }
  expect(namesByHash.size).toBeGreaterThan(0);
  expect([...namesByHash.values()].filter((names) => names.length > 1)).toEqual([]);
});
