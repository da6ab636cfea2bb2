import { faArrowLeft } from '@fortawesome/free-solid-svg-icons/faArrowLeft';
import { faSliders } from '@fortawesome/free-solid-svg-icons/faSliders';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from './app';
import { HelpLine } from './help-line';
import { Icon } from './icon';
import { Shortcut } from './shortcut';
import { type MenuOptions, useMenu } from './use-menu';

/** Names the screen on `<body data-screen>` for as long as it is the topmost. */
export function useScreenName(name: string): void {
  const { screens } = useApp();
  useLayoutEffect(() => {
    const entry = { name };
    screens.value = [...screens.peek(), entry];
    return () => {
      screens.value = screens.peek().filter((other) => other !== entry);
    };
  }, [screens, name]);
}

/** The id of the mode that a screen belongs to, if it is not one of the shell's own. */
export function modeOf(screenName: string): string | undefined {
  return screenName.match(/^(.+)\//)?.[1];
}

function SettingsButton() {
  const { openSettings } = useApp();
  return (
    <button
      type="button"
      class="corner to-settings panel"
      tabIndex={-1}
      aria-label="Settings"
      onClick={openSettings}
    >
      <Icon of={faSliders} />
      <span>Settings</span>
      <Shortcut action="settings" />
    </button>
  );
}

interface ScreenProps extends MenuOptions {
  name: string;
  class: string;
  /** It keeps the controls, even from a screen that opens later, under it. */
  isModal?: boolean;
  /** Nothing on it spends or discards, so keys and pads may run through it without a pause. */
  isQuick?: boolean;
  children: ComponentChildren;
}

/** A menu screen: its content, then the way back, the help line and the way to Settings. */
export function Screen({
  name,
  class: className,
  isModal,
  isQuick,
  children,
  ...menu
}: ScreenProps) {
  const root = useRef<HTMLDivElement>(null);
  useScreenName(name);
  const { openSettings } = useApp();
  useMenu(root, { onSettings: openSettings, ...menu }, isModal);
  return (
    <div ref={root} class="screen" data-quick={isQuick}>
      <main class={className}>{children}</main>
      <footer>
        {menu.onBack && (
          <button type="button" class="corner back panel" tabIndex={-1} onClick={menu.onBack}>
            <Icon of={faArrowLeft} /> Back
          </button>
        )}
        <HelpLine />
        {modeOf(name) && <SettingsButton />}
      </footer>
    </div>
  );
}
