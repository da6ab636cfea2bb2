import { faArrowLeft } from '@fortawesome/free-solid-svg-icons/faArrowLeft';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from './app';
import { HelpLine } from './help-line';
import { Icon } from './icon';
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

interface ScreenProps extends MenuOptions {
  name: string;
  class: string;
  children: ComponentChildren;
}

/** A menu screen: its content, then the way back and the help line. */
export function Screen({ name, class: className, children, ...menu }: ScreenProps) {
  const root = useRef<HTMLDivElement>(null);
  useScreenName(name);
  useMenu(root, menu);
  return (
    <div ref={root} class="screen">
      <main class={className}>{children}</main>
      <footer>
        {menu.onBack && (
          <button type="button" class="back panel" tabIndex={-1} onClick={menu.onBack}>
            <Icon of={faArrowLeft} /> Back
          </button>
        )}
        <HelpLine />
      </footer>
    </div>
  );
}
