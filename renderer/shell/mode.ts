import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import type { ComponentType } from 'preact';
import type { SaveSection } from '../../game/profile/save';
import type { ActionSet } from '../input/actions';

export interface MenuEntry {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly icon: IconDefinition;
  readonly fromLevel?: number;
}

export interface ModeModule {
  /** `entry` is the id of the menu entry that led here. */
  readonly Root: ComponentType<{ entry: string; onExit(): void }>;
  /** The main game's figures stand beside the title and the menu. */
  readonly Hero?: ComponentType<{ side: 'left' | 'right' }>;
}

/** All that shared code knows of a mode. Keep it small: it loads before the title. */
export interface ModeManifest {
  readonly id: string;
  readonly actions: ActionSet;
  readonly section: SaveSection;
  /** The main game's go in the main menu, and the others' under Realms. */
  readonly entries: readonly MenuEntry[];
  load(): Promise<ModeModule>;
}
