import type { BrowserWindow } from 'electron';
import { CLOSE_CHANNEL } from '../game/profile/bridge';

/** Well past a page's longest honest stall. One that has hung must not keep its window open. */
const ANSWER_LIMIT_MS = 10_000;

/** Holds a closing window until the page has made its last write, or has asked the player. */
export class CloseGuard {
  private isAllowed = false;
  private deadline: NodeJS.Timeout | undefined;

  constructor(
    window: BrowserWindow,
    private readonly quitApp: () => void,
  ) {
    const page = window.webContents;
    window.on('close', (event) => {
      if (this.isAllowed || page.isCrashed() || page.isLoading()) return;
      event.preventDefault();
      this.deadline ??= setTimeout(() => this.quit(), ANSWER_LIMIT_MS);
      page.send(CLOSE_CHANNEL);
    });
  }

  quit(): void {
    clearTimeout(this.deadline);
    this.isAllowed = true;
    this.quitApp();
  }

  stayOpen(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
