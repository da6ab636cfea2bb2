import { useRef, useState } from 'preact/hooks';
import { MENU_ACTIONS } from '../engine/input/actions';
import type { Press } from '../engine/input/input';
import { useApp } from './app';
import { useLatest } from './hooks';
import { keysOf, withoutLastLetter } from './key-layers';
import { useMenu } from './use-menu';

interface ScreenKeyboardProps {
  label: string;
  value: string;
  isSecret?: boolean;
  onInput(value: string): void;
  onClose(): void;
}

/** Typing for a pad. Each key changes the field at once, so closing it loses nothing. */
export function ScreenKeyboard({ label, value, isSecret, onInput, onClose }: ScreenKeyboardProps) {
  const { prompts } = useApp();
  const root = useRef<HTMLDialogElement>(null);
  const text = useLatest(value);
  const [isShifted, setShifted] = useState(false);
  const [hasAccents, setAccents] = useState(false);
  const type = (letter: string) => onInput(text.current + letter);
  const tools = [
    { name: 'Shift', pad: 'leftBumper', isOn: isShifted, run: () => setShifted(!isShifted) },
    { name: 'Accents', pad: 'rightBumper', isOn: hasAccents, run: () => setAccents(!hasAccents) },
    { name: 'Space', pad: 'north', run: () => type(' ') },
    { name: 'Delete', pad: 'west', run: () => onInput(withoutLastLetter(text.current)) },
  ];
  const shortcuts = [...tools, { pad: 'start', run: onClose }];
  const onUnbound = ({ control }: Press) => shortcuts.find(({ pad }) => pad === control)?.run();
  useMenu(root, { onBack: onClose, onUnbound }, true);
  return (
    <dialog
      ref={root}
      class="dialog panel screen-keyboard"
      aria-label={label}
      data-repeats
      onClose={onClose}
    >
      <h2>{label}</h2>
      <output>
        <span>{isSecret ? '•'.repeat([...value].length) : value}</span>
      </output>
      <div class="screen-keys">
        {keysOf({ isShifted, hasAccents }).map((letter, place) => (
          <button key={place} type="button" onClick={() => type(letter)}>
            {letter}
          </button>
        ))}
      </div>
      <div class="screen-keys tools">
        {tools.map(({ name, pad, isOn, run }) => (
          <button key={name} type="button" aria-pressed={isOn} onClick={run}>
            {name} <kbd>{prompts.control(pad)}</kbd>
          </button>
        ))}
        <button type="button" onClick={onClose}>
          Done <kbd>{prompts.action(MENU_ACTIONS, 'back')}</kbd>
        </button>
      </div>
    </dialog>
  );
}
