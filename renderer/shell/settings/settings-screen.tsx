import './settings.css';
import { useRef, useState } from 'preact/hooks';
import { MENU_ACTIONS } from '../../engine/input/actions';
import { useApp } from '../../ui/app';
import { focus } from '../../ui/focus';
import { Screen } from '../../ui/screen';
import { Shortcut } from '../../ui/shortcut';
import { turned } from '../../ui/use-menu';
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
  const [open, setOpen] = useState(names[0]);
  const tabs = useRef<HTMLDivElement>(null);
  const turn = (step: -1 | 1) => {
    const next = turned(names, open, step);
    setOpen(next);
    focus(tabs.current?.querySelectorAll('button')[names.indexOf(next)]);
  };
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
      <div ref={tabs} class="tabs" role="tablist" aria-label="Settings">
        <Shortcut action="previousTab" />
        {names.map((name) => (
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
        <Shortcut action="nextTab" />
      </div>
      <div key={open} class="page panel" role="tabpanel" aria-label={open} data-list>
        {pages[open]}
      </div>
    </Screen>
  );
}
