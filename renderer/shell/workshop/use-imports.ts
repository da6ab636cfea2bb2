import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/message-of';
import type { ImportKind, ImportList } from '../../../game/profile/imports';
import { useApp } from '../../ui/app';

/** Asking is surer than watching: editors save in many ways, and not every disk reports them. */
const POLL_MS = 400;

export interface Imports extends ImportList {
  readonly failure?: string;
}

/** The files of one kind, by name, kept up to date. Null until they are first known. */
export function useImports(kind: ImportKind): Imports | null {
  const { host } = useApp();
  const [imports, setImports] = useState<Imports | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const look = async () => {
      const found: Imports = await host.listImports(kind).then(
        ({ folder, files }) => ({
          folder,
          files: [...files].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
        }),
        (error) => ({ folder: null, files: [], failure: messageOf(error) }),
      );
      if (isOver) return;
      setImports((known) => (JSON.stringify(known) === JSON.stringify(found) ? known : found));
      // Each failure is logged, so it is not asked again.
      if (!found.failure) timer = setTimeout(look, POLL_MS);
    };
    look();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [host, kind]);
  return imports;
}

export type Opened<Content> =
  | { readonly kind: 'loading' }
  | { readonly kind: 'ready'; readonly content: Content }
  | { readonly kind: 'failed'; readonly message: string };

/** Opens a file, and again whenever it changes. The old content stands until the new is ready. */
export function useImport<Content>(
  kind: ImportKind,
  name: string,
  open: (bytes: Uint8Array) => Content | Promise<Content>,
): Opened<Content> {
  const { host } = useApp();
  const imports = useImports(kind);
  const stamp = imports && (imports.files.find((file) => file.name === name)?.stamp ?? 'gone');
  const [opened, setOpened] = useState<Opened<Content>>({ kind: 'loading' });
  useEffect(() => {
    if (stamp === null) return;
    let isCurrent = true;
    host
      .readImport(kind, name)
      .then(open)
      .then(
        (content): Opened<Content> => ({ kind: 'ready', content }),
        (error): Opened<Content> => ({ kind: 'failed', message: `${name}: ${messageOf(error)}.` }),
      )
      .then((result) => isCurrent && setOpened(result));
    return () => {
      isCurrent = false;
    };
  }, [host, kind, name, stamp]);
  return opened;
}
