import type { ImportKind } from '../../game/profile/imports';
import type { MenuEntry, ModeModule } from '../shell/mode';

export interface WorkbenchModule extends ModeModule {
  /** Why the file cannot be used, as a sentence that names it, or null if it can. */
  objectionTo(name: string, bytes: Uint8Array): Promise<string | null>;
}

/** A mode's part of the Workshop: the kind of file that it takes, and the screens for them. */
export interface Workbench {
  readonly kind: ImportKind;
  readonly entry: MenuEntry;
  load(): Promise<WorkbenchModule>;
}
