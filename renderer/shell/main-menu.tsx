import { faPowerOff } from '@fortawesome/free-solid-svg-icons/faPowerOff';
import { faRotateLeft } from '@fortawesome/free-solid-svg-icons/faRotateLeft';
import { faSliders } from '@fortawesome/free-solid-svg-icons/faSliders';
import { useState } from 'preact/hooks';
import { useApp } from '../ui/app';
import { Dialog } from '../ui/dialog';
import { useBackdrop } from '../ui/hooks';
import { Emblem } from '../ui/icon';
import { Screen } from '../ui/screen';
import { Entry } from './entry';
import type { MenuEntry, ModeModule } from './mode';
import { keptCopyPromise } from './save-notices';
import { FRONT_LOOK } from './title';

function ResetDialog({ onClose }: { onClose(): void }) {
  const { saves } = useApp();
  const reset = () => {
    saves.reset();
    onClose();
  };
  return (
    <Dialog
      title="Reset your save?"
      choices={[
        { label: 'Cancel', run: onClose },
        { label: 'Reset', isDangerous: true, run: reset },
      ]}
    >
      <p>
        Your level, Shards, fighters, upgrades and records go back to the start, and so do Storm and
        Journey. Settings and Duel’s accounts stay. {keptCopyPromise(saves)}
      </p>
    </Dialog>
  );
}

function QuitDialog({ onClose }: { onClose(): void }) {
  const { host } = useApp();
  const quit = { label: 'Quit anyway', isDangerous: true, run: () => host.quit?.() };
  return (
    <Dialog title="Your progress is not saved" choices={[{ label: 'Cancel', run: onClose }, quit]}>
      <p>Quitting now loses what you have gained since it was. Settings can export it first.</p>
    </Dialog>
  );
}

interface MainMenuProps {
  Hero?: ModeModule['Hero'];
  entries: readonly MenuEntry[];
  /** The entry that the player has come back from. */
  lastEntered: string;
  onEnter(entryId: string): void;
  onBack(): void;
}

export function MainMenu({ Hero, entries, lastEntered, onEnter, onBack }: MainMenuProps) {
  const { host, saves, openSettings } = useApp();
  const [Question, ask] = useState<typeof ResetDialog | null>(null);
  const quit = () => (saves.isSafe ? host.quit?.() : ask(() => QuitDialog));
  useBackdrop(FRONT_LOOK);
  return (
    <>
      <Screen name="menu" class="front menu" onBack={onBack}>
        {Hero && <Hero side="left" />}
        <nav class="front-centre panel" aria-label="Main menu">
          <Emblem />
          <p class="eyebrow">Dodge • Time • Strike</p>
          {entries
            .filter(({ fromLevel = 1 }) => saves.save.profile.level >= fromLevel)
            .map((entry) => (
              <Entry
                key={entry.id}
                {...entry}
                isInitial={entry.id === lastEntered}
                onClick={() => onEnter(entry.id)}
              />
            ))}
          <Entry
            icon={faSliders}
            label="Settings"
            hint="Sound, controls, assists"
            onClick={openSettings}
          />
          <Entry
            icon={faRotateLeft}
            label="Reset Save"
            hint="Wipes progression (local only)."
            onClick={() => ask(() => ResetDialog)}
          />
          {host.quit && <Entry icon={faPowerOff} label="Quit" onClick={quit} />}
        </nav>
        {Hero && <Hero side="right" />}
      </Screen>
      {Question && <Question onClose={() => ask(null)} />}
    </>
  );
}
