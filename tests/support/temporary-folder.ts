import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'soulshift-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
