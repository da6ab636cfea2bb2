import type { ComponentType } from 'preact';
import type { SaveSection } from '../../game/profile/save';
import type { ActionSet } from '../input/actions';

export interface ModeModule {
  readonly Root: ComponentType<{ onExit(): void }>;
  /** A figure to stand beside the title and the menu. */
  readonly Hero: ComponentType<{ side: 'left' | 'right' }>;
}

/** All that shared code knows of a mode. Keep it small: it loads before the title. */
export interface ModeManifest {
  readonly id: string;
  readonly actions: ActionSet;
  readonly section: SaveSection;
  load(): Promise<ModeModule>;
}
