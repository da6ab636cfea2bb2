import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { type Notice, NoticeDialog } from '../shell/transfer';
import { useApp } from '../ui/app';
import { bringIn } from './bring-in';
import type { Workbench } from './workbench';

const ImporterContext = createContext<(files: readonly File[]) => void>(() => {});

export const useImporter = () => useContext(ImporterContext);

/** Takes files from a dialog, or dropped anywhere on the window, and tells the player how it went. */
export function Importer({
  benches,
  children,
}: {
  benches: readonly Workbench[];
  children: ComponentChildren;
}) {
  const { host, input } = useApp();
  const [notices, setNotices] = useState<readonly Notice[]>([]);
  const [busy, setBusy] = useState(0);
  const take = async (files: readonly File[]) => {
    if (files.length === 0) return;
    input.interrupt('import');
    setBusy((count) => count + 1);
    const notice = await bringIn(host, benches, files);
    input.interrupt('import');
    setBusy((count) => count - 1);
    setNotices((waiting) => [...waiting, notice]);
  };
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
      {busy > 0 && (
        <p class="busy panel" role="status">
          Importing…
        </p>
      )}
      {notices.length > 0 && (
        <NoticeDialog notice={notices[0]} onClose={() => setNotices(notices.slice(1))} />
      )}
    </ImporterContext.Provider>
  );
}
