import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../ui/app';

const EVICTABLE = 'This browser may clear your progress when it is short of space.';
const SHARED = 'Other games on this site share this one’s storage, and may clear your progress.';

/** At the menu, asks for storage to be kept. If it may not be, it says so, once. */
export function StorageNotice() {
  const { host, settings, screens } = useApp();
  const [isShown, setShown] = useState(false);
  const isAtMenu = screens.value.at(-1)?.name === 'menu';
  useEffect(() => {
    setShown(false);
    if (!isAtMenu) return;
    host.persistStorage().then((isKept) => {
      if ((isKept && !host.isStorageShared) || settings.value.knowsOfEviction) return;
      setShown(true);
    });
  }, [isAtMenu]);
  const isSeen = isShown && isAtMenu;
  useEffect(() => {
    if (isSeen) settings.change({ knowsOfEviction: true });
  }, [isSeen]);
  if (!isSeen) return null;
  return (
    <p class="storage-notice" role="status">
      {host.isStorageShared ? SHARED : EVICTABLE} Export it now and then, in Settings.
    </p>
  );
}
