import './settings.css';
import { useState } from 'preact/hooks';
import { MENU_ACTIONS } from '../../input/actions';
import { useApp } from '../../ui/app';
import { Screen } from '../../ui/screen';
import type { ModeManifest } from '../mode';
import { BindingsPage, GamepadPage } from './controls-page';
import { AssistsPage, ComfortPage, GeneralPage } from './option-pages';
import { SavePage } from './save-page';

export function SettingsScreen({ modes }: { modes: readonly ModeManifest[] }) {
  const { showsSettings } = useApp();
  const sets = [...modes.map(({ actions }) => actions), MENU_ACTIONS];
  const pages = {
    General: <GeneralPage />,
    Assists: <AssistsPage />,
    Comfort: <ComfortPage />,
    Keyboard: <BindingsPage sets={sets} kind="keyBindings" />,
    Gamepad: <GamepadPage sets={sets} />,
    Save: <SavePage />,
  };
  const [open, setOpen] = useState<keyof typeof pages>('General');
  const close = () => {
    showsSettings.value = false;
  };
  return (
    <Screen name="settings" class="settings" onBack={close}>
      <h2 class="heading">Settings</h2>
      <div class="tabs" role="tablist" aria-label="Settings">
        {(Object.keys(pages) as (keyof typeof pages)[]).map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            class="tab selectable"
            aria-selected={name === open}
            onClick={() => setOpen(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div key={open} class="page panel" role="tabpanel" aria-label={open} data-list>
        {pages[open]}
      </div>
    </Screen>
  );
}
