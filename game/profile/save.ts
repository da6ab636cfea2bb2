import type * as z from 'zod';
import { freshProfile, type Profile } from './profile';

import { SIZE_LIMIT_BYTES } from './shelf';

export const SAVE_KEY = 'soulshift-save';
export const SAVE_VERSION = 1;

/** Sections that this version does not know are carried along untouched. */
export interface Save {
  readonly key: typeof SAVE_KEY;
  readonly version: number;
  readonly profile: Profile;
  readonly [section: string]: unknown;
}

export type Migration = (older: Record<string, unknown>) => Record<string, unknown>;

/** A mode's part of the save. It is stored beside `profile` and validated alone. */
export interface SaveSection<Data = unknown> {
  readonly key: string;
  /** What the player is told was damaged. */
  readonly label: string;
  readonly schema: z.ZodType<Data>;
  /** The first turns the section's version 1 into version 2, and so on. */
  readonly migrations: readonly Migration[];
  fresh(): Data;
  /** Adds whatever the profile has earned but does not list. Runs on every load. */
  grantEarned?(profile: Profile): Profile;
}

export function grantEarned(save: Save, sections: readonly SaveSection[]): Save {
  const profile = sections.reduce(
    (granted, section) => section.grantEarned?.(granted) ?? granted,
    save.profile,
  );
  return { ...save, profile };
}

export function freshSave(sections: readonly SaveSection[]): Save {
  return grantEarned({ key: SAVE_KEY, version: SAVE_VERSION, profile: freshProfile() }, sections);
}

export function readSection<Data>(save: Save, section: SaveSection<Data>): Data {
  // A Save only comes from `inspectSave`, which has checked this against the section's schema.
  return (save[section.key] as Data | undefined) ?? section.fresh();
}

export function formatSave(save: Save): string {
  const readable = `${JSON.stringify(save, null, 2)}\n`;
  // Indenting must not take a save that was within the limit over it. No character is over 3 bytes.
  return readable.length * 3 > SIZE_LIMIT_BYTES ? JSON.stringify(save) : readable;
}
