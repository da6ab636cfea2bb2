import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import { faPlay } from '@fortawesome/free-solid-svg-icons/faPlay';
import { faPowerOff } from '@fortawesome/free-solid-svg-icons/faPowerOff';
import { faRotateLeft } from '@fortawesome/free-solid-svg-icons/faRotateLeft';
import { faSliders } from '@fortawesome/free-solid-svg-icons/faSliders';
import { useState } from 'preact/hooks';
import { useApp } from '../ui/app';
import { Dialog } from '../ui/dialog';

import { useBackdrop } from '../ui/hooks';
import { Emblem, Icon } from '../ui/icon';
import { Screen } from '../ui/screen';
import type { ModeModule } from './mode';
import { FRONT_LOOK } from './title';

interface EntryProps {
  icon: IconDefinition;
  label: string;
  hint?: string;
  onClick(): void;
}

function Entry({ icon, label, hint, onClick }: EntryProps) {
  return (
    <button type="button" class="entry selectable" onClick={onClick}>
      <Icon of={icon} />
      <span>
        <strong>{label}</strong>
        {hint && <small> — {hint}</small>}
      </span>
    </button>
  );
}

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
        Your level, Shards, fighters, upgrades and records go back to the start. Settings stay, and
        a copy of the old save is kept.
      </p>
    </Dialog>
  );
}

interface MainMenuProps {
  Hero?: ModeModule['Hero'];
  onPlay(): void;
  onBack(): void;
}

export function MainMenu({ Hero, onPlay, onBack }: MainMenuProps) {
  const { host, showsSettings } = useApp();
  const [isResetting, setResetting] = useState(false);

  const openSettings = () => {
    showsSettings.value = true;
  };
  useBackdrop(FRONT_LOOK);
  return (
    <>
      <Screen name="menu" class="front menu" onBack={onBack}>
        {Hero && <Hero side="left" />}
        <nav class="front-centre panel" aria-label="Main menu">
          <Emblem />
          <p class="eyebrow">Dodge • Time • Strike</p>
          <Entry icon={faPlay} label="Play" hint="Start a run" onClick={onPlay} />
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
            onClick={() => setResetting(true)}
          />
          {host.quit && <Entry icon={faPowerOff} label="Quit" onClick={() => host.quit?.()} />}
        </nav>
        {Hero && <Hero side="right" />}
      </Screen>
      {isResetting && <ResetDialog onClose={() => setResetting(false)} />}
    </>
  );
}
