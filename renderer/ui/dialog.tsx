import './dialog.css';
import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { type MenuOptions, useMenu } from './use-menu';

export interface DialogChoice {
  readonly label: string;
  readonly isDangerous?: boolean;
  /** Takes the focus from the first. */
  readonly isInitial?: boolean;
  run(): void;
}

interface DialogProps extends Pick<MenuOptions, 'onUnbound'> {
  title: string;
  /** The first has the focus, and is also what Back does, so it must be the harmless one. */
  choices: readonly [DialogChoice, ...DialogChoice[]];
  /** Sits at the foot of the window and leaves the scene in view. */
  docked?: boolean;
  children?: ComponentChildren;
}

export function Dialog({ title, choices, docked, onUnbound, children }: DialogProps) {
  const root = useRef<HTMLDialogElement>(null);
  const id = useId();
  const dismiss = () => choices[0].run();
  useMenu(root, { onBack: dismiss, onUnbound }, true);
  return (
    <dialog
      ref={root}
      class={docked ? 'dialog panel docked' : 'dialog panel'}
      // The screen that it stands in may be quick, but a question or a notice must be seen.
      data-quick={false}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-body`}
      // A browser may close a dialog by itself, for Android's back gesture for one.
      onClose={dismiss}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <div id={`${id}-body`} class="dialog-body">
        {children}
      </div>
      <div class="dialog-choices">
        {choices.map(({ label, isDangerous, isInitial, run }) => (
          <button
            key={label}
            type="button"
            class={isDangerous ? 'button danger' : 'button'}
            data-initial={isInitial}
            onClick={run}
          >
            {label}
          </button>
        ))}
      </div>
    </dialog>
  );
}
