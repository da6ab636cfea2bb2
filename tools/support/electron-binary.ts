import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const DOWNLOAD_LIMIT_MS = 10 * 60_000;

/** Finds Electron's executable, downloading it on first use. Throws with the reason if it cannot. */
export function findElectron(): string {
  // In a child process, because a failed download prints a stack trace that helps no player.
  const { status, stdout, stderr } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  if (status !== 0) {
    const detail = /^\w*Error.*$/m.exec(stderr)?.[0] ?? 'no answer in time';
    throw new Error(`Electron could not be downloaded (${detail.trim()})`);
  }
  const path = stdout.trim().split('\n').at(-1) ?? '';
  if (!existsSync(path)) throw new Error(`there is no Electron at ${path}`);
  return path;
}

export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}
