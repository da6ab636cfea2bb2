import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import type { ComponentType } from 'preact';
import type { Save, SaveSection } from '../../game/profile/save';
import type { ActionSet } from '../input/actions';
import type { Workbench } from '../workshop/workbench';

/** How a Realm is shown before it has loaded. */
export interface Poster {
  /** The address of a still that `npm run posters` drew. */
  readonly picture: string;
  readonly colour: string;
  readonly pitch: string;
  /** How far the player has got. Null before the start. */
  standing?(save: Save): string | null;
}

export interface MenuEntry {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly icon: IconDefinition;
  readonly fromLevel?: number;
  readonly poster?: Poster;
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
  readonly workbench?: Workbench;
}
