import type { Bridge } from '../../game/profile/bridge';
import { createBrowserHost } from './browser-host';

/** What the game needs from whatever it runs in. */
export interface Host extends Omit<Bridge, 'quit'> {
  readonly kind: 'desktop' | 'browser';
  /** A browser tab cannot close itself. */
  readonly quit: (() => Promise<void>) | null;
  /** In a frame, as on itch.io, other games may read all that this one stores. */
  readonly isStorageShared: boolean;
  /** Asks that what is stored be kept until the player removes it. Gives whether it will be. */
  persistStorage(): Promise<boolean>;
  /** Resolves once no other copy of the game is using the save. */
  claimSave(onWaiting: () => void): Promise<void>;
}

declare global {
  interface Window {
    readonly soulshift?: Bridge;
  }
}

export function createHost(): Host {
  const bridge = window.soulshift;
  if (!bridge) return createBrowserHost();
  return {
    ...bridge,
    kind: 'desktop',
    isStorageShared: false,
    persistStorage: async () => true,
    // The main process holds the single-instance lock before this page exists.
    claimSave: async () => {},
  };
}
