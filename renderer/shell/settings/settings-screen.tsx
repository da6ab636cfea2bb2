import './settings.css';
import { MENU_ACTIONS } from '../../engine/input/actions';
import { useApp } from '../../ui/app';
import { Screen } from '../../ui/screen';
import { useTabs } from '../../ui/tabs';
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
    Save: <SavePage modes={modes} />,
  };
  const names = Object.keys(pages) as (keyof typeof pages)[];
  const { open, tabs, turn } = useTabs('Settings', names);
  const close = () => {
    showsSettings.value = false;
  };
  return (
    <Screen
      name="settings"
      isQuick
      class="settings"
      isModal
      onBack={close}
      onSettings={close}
      onTurn={turn}
    >
      <h2 class="heading">Settings</h2>
      {tabs}
      <div key={open} class="page panel" role="tabpanel" aria-label={open} data-list>
        {pages[open]}
      </div>
    </Screen>
  );
}
