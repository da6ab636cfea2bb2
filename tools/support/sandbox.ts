import { dirname, join } from 'node:path';

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export function sandboxArguments(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

/**
 * Where programs may not make user namespaces, as on Ubuntu 24.04, the sandbox needs a helper that
 * belongs to root. Gives the command that mends it, if that is what Electron complained of.
 */
export function sandboxCure(complaint: string, electronPath: string): string | null {
  if (!complaint.includes('SUID sandbox helper')) return null;
  const helper = `'${join(dirname(electronPath), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return `sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`;
}
