import type { Save } from '../../game/profile/save';
import type { Settings } from '../../renderer/platform/settings';

/** Stores a save and settings where the browser build looks for them. */
export function storageScript(save: Save, settings: Partial<Settings>): string {
  const stored = {
    'soulshift-save': JSON.stringify(save),
    'soulshift-settings': JSON.stringify(settings),
  };
  return `void Object.assign(localStorage, ${JSON.stringify(stored)});`;
}
