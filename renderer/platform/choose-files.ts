import { readLimited } from '../../game/profile/shelf';

/** Opens the system's file dialog. Gives none if the player cancels. */
export function chooseFiles(extensions: readonly string[], multiple = false): Promise<File[]> {
  return new Promise((resolve) => {
    const picker = Object.assign(document.createElement('input'), {
      type: 'file',
      accept: extensions.join(),
      multiple,
    });
    picker.addEventListener('cancel', () => resolve([]));
    picker.addEventListener('change', () => resolve([...(picker.files ?? [])]));
    picker.click();
  });
}

export function readChosenFile(file: File): ReturnType<typeof readLimited> {
  return readLimited(file.size, async () => new Uint8Array(await file.arrayBuffer()));
}
