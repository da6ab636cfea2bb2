import type { WebContents } from 'electron';
import type { Log } from './files/log';

const RELOAD_LIMIT = 3;
const RELOAD_WINDOW_MS = 5 * 60_000;

/** Reloads a crashed page, which then starts from the save. Calls `giveUp` if it keeps crashing. */
export function recoverFromCrashes(contents: WebContents, log: Log, giveUp: () => void): void {
  let crashTimes: number[] = [];
  contents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log(`The page ended: ${reason} (exit code ${exitCode})`);
    const now = Date.now();
    crashTimes = [...crashTimes.filter((time) => now - time < RELOAD_WINDOW_MS), now];
    if (crashTimes.length > RELOAD_LIMIT) {
      giveUp();
      return;
    }
    // Navigating from inside this event can take the main process down too.
    setImmediate(() => {
      if (!contents.isDestroyed()) contents.reload();
    });
  });
}
