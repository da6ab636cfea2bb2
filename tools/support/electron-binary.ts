import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const DOWNLOAD_LIMIT_MS = 10 * 60_000;
/** What Electron's downloader declares. Everything else runs on the Node that package.json names. */
export const DOWNLOADER_NODE = '22.12';

/** The downloader may work on an older Node, so this is only said once it has not. */
export function nodeAdvice(version: string): string {
  const isTooOld = version.localeCompare(DOWNLOADER_NODE, 'en', { numeric: true }) < 0;
  return isTooOld
    ? `. Its downloader asks for Node ${DOWNLOADER_NODE}, and this is ${version}`
    : '';
}

/** Finds Electron's executable, downloading it on first use. Throws with the reason if it cannot. */
export function findElectron(): string {
  // In a child process, because a failed download prints a stack trace that helps no player.
  const { status, stdout, stderr } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  if (status !== 0) {
    const detail = /^\w*Error.*$/m.exec(stderr)?.[0] ?? 'no answer in time';
    throw new Error(
      `Electron could not be downloaded (${detail.trim()})${nodeAdvice(process.versions.node)}`,
    );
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
