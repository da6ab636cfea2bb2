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

export async function readChosenFile(file: File) {
  // The decoder's tables are too large for the title to wait for.
  const { readLimited } = await import('../../game/profile/read-limited');
  return readLimited(file.size, async () => new Uint8Array(await file.arrayBuffer()));
}
