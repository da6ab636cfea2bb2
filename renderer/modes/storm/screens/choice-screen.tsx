import type { ComponentChildren } from 'preact';
import { Screen } from '../../../ui/screen';
import { useSecondTap } from '../../../ui/use-second-tap';

export interface Choice {
  readonly label: string;
  readonly hint?: string;
  readonly isLocked?: boolean;
  readonly isInitial?: boolean;
  onPick(): void;
  onFocus?(): void;
}

interface ChoiceScreenProps {
  name: string;
  heading: string;
  choices: readonly Choice[];
  /** The choices run along the foot of the screen, under the children. */
  isRow?: boolean;
  /** The children describe whichever has the focus, so a finger's first tap only shows them. */
  isPreviewed?: boolean;
  onBack(): void;
  children?: ComponentChildren;
}

export function ChoiceScreen({
  name,
  heading,
  choices,
  isRow,
  isPreviewed,
  onBack,
  children,
}: ChoiceScreenProps) {
  const onSecondTap = useSecondTap();
  const handlersFor = (onClick: () => void) => (isPreviewed ? onSecondTap(onClick) : { onClick });
  return (
    <Screen
      key={heading}
      name={`storm/${name}`}
      class={isRow ? 'storm storm-choice row' : 'storm storm-choice'}
      isQuick
      onBack={onBack}
    >
      <h2>{heading}</h2>
      {children}
      <nav class="panel" aria-label={heading} data-list={!isRow || undefined}>
        {choices.map(({ label, hint, isLocked, isInitial, onPick, onFocus }) => (
          <button
            key={label}
            type="button"
            class="selectable"
            aria-disabled={isLocked}
            data-initial={isInitial}
            data-repeats={isPreviewed}
            onFocus={onFocus}
            {...handlersFor(() => isLocked || onPick())}
          >
            <strong>{label}</strong>
            {hint && <small>{hint}</small>}
          </button>
        ))}
      </nav>
    </Screen>
  );
}
