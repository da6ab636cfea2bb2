import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/text';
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

export interface Door {
  readonly entry: MenuEntry;
  load(): Promise<ModeModule>;
}

/** An entry of the main menu that leads to a menu of its own. */
export interface Wing {
  readonly entry: MenuEntry;
  readonly doors: readonly Door[];
}

interface SubMenuProps {
  wing: Wing;
  Hero?: ModeModule['Hero'];
  onBack(): void;
}

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

interface DoorsProps extends SubMenuProps {
  lastEntered: Door | null;
  onEnter(door: Door): void;
}

/** As posters where the doors have them, and else as a list. */
function Doors({ wing: { entry, doors }, Hero, lastEntered, onEnter, onBack }: DoorsProps) {
  const buttons = doors.map((door) => {
    const { id, poster } = door.entry;
    const shared = { isInitial: id === lastEntered?.entry.id, onClick: () => onEnter(door) };
    return poster ? (
      <PosterCard key={id} entry={door.entry} poster={poster} {...shared} />
    ) : (
      <Entry key={id} {...door.entry} {...shared} />
    );
  });
  useBackdrop(FRONT_LOOK);
  if (doors.some((door) => door.entry.poster)) {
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
export function SubMenu(props: SubMenuProps) {
  const { report } = useApp();
  const [entered, setEntered] = useState<Door | null>(null);
  const [open, setOpen] = useState<ModeModule | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const isLoading = useSignal(false);

  const enter = async (door: Door) => {
    if (isLoading.peek()) return;
    isLoading.value = true;
    try {
      setEntered(door);
      // Building a Realm's scene holds the page still, so the word for it must be up first.
      const [module] = await Promise.all([door.load(), nextPaint()]);
      setOpen(module);
    } catch (error) {
      report(error);
      setFailure(
        `${door.entry.label} could not be loaded: ${messageOf(error)}. Start the game again to retry.`,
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
      <Doors {...props} lastEntered={entered} onEnter={enter} />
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
