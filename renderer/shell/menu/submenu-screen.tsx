import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/message-of';
import { useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { AttackHelp } from '../../ui/help-line';
import { useBackdrop } from '../../ui/hooks';
import { Emblem } from '../../ui/icon';
import { Screen } from '../../ui/screen';
import { Busy } from '../busy';
import type { MenuEntry, ModeModule } from '../mode';
import { Entry } from './entry';
import { PosterCard } from './poster-card';
import { FRONT_LOOK } from './title';

export interface SubmenuItem {
  readonly entry: MenuEntry;
  load(): Promise<ModeModule>;
}

/** An entry of the main menu that leads to a menu of its own. */
export interface Submenu {
  readonly entry: MenuEntry;
  readonly items: readonly SubmenuItem[];
}

interface SubMenuProps {
  submenu: Submenu;
  Hero?: ModeModule['Hero'];
  onBack(): void;
}

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

interface SubmenuItemsProps extends SubMenuProps {
  lastEntered: SubmenuItem | null;
  onEnter(item: SubmenuItem): void;
}

/** As posters where the doors have them, and else as a list. */
function SubmenuItems({
  submenu: { entry, items },
  Hero,
  lastEntered,
  onEnter,
  onBack,
}: SubmenuItemsProps) {
  const buttons = items.map((item) => {
    const { id, poster } = item.entry;
    const shared = { isInitial: id === lastEntered?.entry.id, onClick: () => onEnter(item) };
    return poster ? (
      <PosterCard key={id} entry={item.entry} poster={poster} {...shared} />
    ) : (
      <Entry key={id} {...item.entry} {...shared} />
    );
  });
  useBackdrop(FRONT_LOOK);
  if (items.some((item) => item.entry.poster)) {
    return (
      <Screen name={entry.id} class="poster-wall" isQuick onBack={onBack}>
        <h2 class="eyebrow">{entry.label}</h2>
        <nav aria-label={entry.label}>{buttons}</nav>
      </Screen>
    );
  }
  return (
    <Screen name={entry.id} class="front menu" isQuick onBack={onBack}>
      {Hero && <Hero side="left" />}
      <nav class="front-centre panel" aria-label={entry.label}>
        <Emblem />
        <p class="eyebrow">{entry.label}</p>
        {buttons}
      </nav>
      {Hero && <Hero side="right" />}
    </Screen>
  );
}

/** The code behind a door is fetched only when it is entered. */
export function SubmenuScreen(props: SubMenuProps) {
  const { report } = useApp();
  const [entered, setEntered] = useState<SubmenuItem | null>(null);
  const [open, setOpen] = useState<ModeModule | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const isLoading = useSignal(false);

  const enter = async (item: SubmenuItem) => {
    if (isLoading.peek()) return;
    isLoading.value = true;
    try {
      setEntered(item);
      // Building a Realm's scene holds the page still, so the word for it must be up first.
      const [module] = await Promise.all([item.load(), nextPaint()]);
      setOpen(module);
    } catch (error) {
      report(error);
      setFailure(
        `${item.entry.label} could not be loaded: ${messageOf(error)}. Start the game again to retry.`,
      );
    }
    isLoading.value = false;
  };

  if (open && entered) {
    return (
      <AttackHelp.Provider value={undefined}>
        <open.Root entry={entered.entry.id} onExit={() => setOpen(null)} />
      </AttackHelp.Provider>
    );
  }
  return (
    <>
      <SubmenuItems {...props} lastEntered={entered} onEnter={enter} />
      {isLoading.value && <Busy>Opening {entered?.entry.label}…</Busy>}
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
