import { faToriiGate } from '@fortawesome/free-solid-svg-icons/faToriiGate';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../game/core/text';
import { useApp } from '../ui/app';
import { Dialog } from '../ui/dialog';
import { useBackdrop } from '../ui/hooks';
import { Emblem } from '../ui/icon';
import { Screen } from '../ui/screen';
import { Entry } from './entry';
import type { MenuEntry, ModeManifest, ModeModule } from './mode';
import { FRONT_LOOK } from './title';

export const REALMS_ENTRY: MenuEntry = {
  id: 'realms',
  label: 'Realms',
  hint: 'Other ways to fight',
  icon: faToriiGate,
};

interface RealmsProps {
  realms: readonly ModeManifest[];
  Hero?: ModeModule['Hero'];
  onBack(): void;
}

/** A realm's code is fetched only when it is entered. */
export function Realms({ realms, Hero, onBack }: RealmsProps) {
  const { report } = useApp();
  const [open, setOpen] = useState<{ readonly module: ModeModule; readonly entry: string } | null>(
    null,
  );
  const [failure, setFailure] = useState<string | null>(null);
  const isLoading = useRef(false);
  useBackdrop(FRONT_LOOK);

  const enter = async (realm: ModeManifest, { id, label }: MenuEntry) => {
    if (isLoading.current) return;
    isLoading.current = true;
    try {
      setOpen({ module: await realm.load(), entry: id });
    } catch (error) {
      report(error);
      setFailure(
        `${label} could not be loaded: ${messageOf(error)}. Start the game again to retry.`,
      );
    }
    isLoading.current = false;
  };

  if (open) return <open.module.Root entry={open.entry} onExit={() => setOpen(null)} />;
  return (
    <>
      <Screen name="realms" class="front menu" onBack={onBack}>
        {Hero && <Hero side="left" />}
        <nav class="front-centre panel" aria-label="Realms">
          <Emblem />
          <p class="eyebrow">Realms</p>
          {realms.flatMap((realm) =>
            realm.entries.map((entry) => (
              <Entry key={entry.id} {...entry} onClick={() => enter(realm, entry)} />
            )),
          )}
        </nav>
        {Hero && <Hero side="right" />}
      </Screen>
      {failure && (
        <Dialog
          title="Something is missing"
          choices={[{ label: 'OK', run: () => setFailure(null) }]}
        >
          {failure}
        </Dialog>
      )}
    </>
  );
}
