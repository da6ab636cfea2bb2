import './text-field.css';
import type { InputHTMLAttributes, TargetedKeyboardEvent } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useApp } from './app';
import { focus } from './focus';
import type { Captioned } from './rows';
import { ScreenKeyboard } from './screen-keyboard';

interface TextFieldProps extends Captioned {
  name: string;
  value: string;
  /** Takes the place of the hint. */
  error?: string;
  placeholder?: string;
  autoComplete?: InputHTMLAttributes['autoComplete'];
  /** Shown as dots, until the player asks to see it. */
  isSecret?: boolean;
  isInitial?: boolean;
  onInput(value: string): void;
  /** The player has left the field, pressed Enter, or closed the on-screen keyboard. */
  onDone?(): void;
}

/** Enter goes on to the form's next empty field, and sends the form only if there is none. */
function skipToEmptyField(event: TargetedKeyboardEvent<HTMLInputElement>): void {
  const fields = [...(event.currentTarget.form?.querySelectorAll('input') ?? [])];
  const empty = fields.slice(fields.indexOf(event.currentTarget) + 1).find(({ value }) => !value);
  if (!empty) return;
  event.preventDefault();
  focus(empty);
}

/** One line of text. Confirm on a pad opens a keyboard on the screen. */
export function TextField(props: TextFieldProps) {
  const { label, hint, error, value, onInput, onDone } = props;
  const [isRevealed, setRevealed] = useState(false);
  const isSecret = props.isSecret && !isRevealed;
  const { input } = useApp();
  const id = useId();
  const [showsKeys, setShowsKeys] = useState(false);
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    onDone?.();
    skipToEmptyField(event);
  };
  const closeKeys = () => {
    setShowsKeys(false);
    onDone?.();
  };
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(isSecret ? { type: 'password' } : { type: 'text' })}
        name={props.name}
        value={value}
        placeholder={props.placeholder}
        autoComplete={props.autoComplete ?? 'off'}
        autoCapitalize="off"
        spellcheck={false}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        data-initial={props.isInitial}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onClick={() => setShowsKeys(input.usesPad())}
        onKeyDown={onKeyDown}
        onBlur={onDone}
      />
      {props.isSecret && (
        <button type="button" class="reveal" onClick={() => setRevealed(!isRevealed)}>
          {isRevealed ? 'Hide' : 'Show'}
        </button>
      )}
      <small id={`${id}-note`} aria-live="polite">
        {error ?? hint}
      </small>
      {showsKeys && <ScreenKeyboard {...{ label, value, isSecret, onInput }} onClose={closeKeys} />}
    </div>
  );
}
