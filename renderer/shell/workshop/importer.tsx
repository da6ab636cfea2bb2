import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../../ui/app';
import { Busy } from '../busy';
import type { ModeManifest } from '../mode';
import { workbenchesOf } from '../mode';
import { bringIn } from './bring-in';
import { isGameFile, type Popup, popupForGameFile, popupOf } from './dropped-file';

const ImporterContext = createContext<(files: readonly File[]) => void>(() => {});

export const useImporter = () => useContext(ImporterContext);

/** Takes files from a dialog, or dropped anywhere on the window, and tells the player how it went. */
export function Importer({
  modes,
  children,
}: {
  modes: readonly ModeManifest[];
  children: ComponentChildren;
}) {
  const { host, input } = useApp();
  const [popups, setPopups] = useState<readonly Popup[]>([]);
  const [busy, setBusy] = useState(0);
  const take = async (files: readonly File[]) => {
    if (files.length === 0) return;
    input.interrupt('dialog');
    setBusy((count) => count + 1);
    const creations = files.filter((file) => !isGameFile(file));
    const news = await Promise.all([
      ...(creations.length > 0
        ? [bringIn(host, workbenchesOf(modes), creations).then(popupOf)]
        : []),
      ...files.filter(isGameFile).map((file) => popupForGameFile(modes, file)),
    ]);
    input.interrupt('dialog');
    setBusy((count) => count - 1);
    setPopups((waiting) => [...waiting, ...news]);
  };
  const [First] = popups;
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Otherwise a browser would leave the game to open the file.
      event.preventDefault();
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listeners.signal });
    return () => listeners.abort();
  }, [host]);
  return (
    <ImporterContext.Provider value={take}>
      {children}
      {busy > 0 && <Busy>Importing…</Busy>}
      {First && <First onClose={() => setPopups((waiting) => waiting.slice(1))} />}
    </ImporterContext.Provider>
  );
}
