import { faPowerOff } from '@fortawesome/free-solid-svg-icons/faPowerOff';
import { faRotateLeft } from '@fortawesome/free-solid-svg-icons/faRotateLeft';
import { faSliders } from '@fortawesome/free-solid-svg-icons/faSliders';
import { useState } from 'preact/hooks';
import { useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { useBackdrop } from '../../ui/hooks';
import { Emblem } from '../../ui/icon';
import { Screen } from '../../ui/screen';
import type { MenuEntry, ModeModule } from '../mode';
import { keptCopyPromise } from '../saves/save-notices';
import { Entry } from './entry';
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

interface MainMenuProps {
  Hero?: ModeModule['Hero'];
  entries: readonly MenuEntry[];
  /** The entry that the player has come back from. */
  lastEntered: string;
  onEnter(entryId: string): void;
  onQuit(): void;
  onBack(): void;
}

export function MainMenu({ Hero, entries, lastEntered, onEnter, onQuit, onBack }: MainMenuProps) {
  const { host, saves, openSettings } = useApp();
  const [isAsking, setAsking] = useState(false);
  useBackdrop(FRONT_LOOK);
  return (
    <>
      <Screen name="menu" class="front menu" isQuick onBack={onBack}>
        {Hero && <Hero side="left" />}
        <nav class="front-centre panel" aria-label="Main menu" data-scrolls>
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
            onClick={() => setAsking(true)}
          />
          {host.quit && <Entry icon={faPowerOff} label="Quit" onClick={onQuit} />}
        </nav>
        {Hero && <Hero side="right" />}
      </Screen>
      {isAsking && <ResetDialog onClose={() => setAsking(false)} />}
    </>
  );
}
