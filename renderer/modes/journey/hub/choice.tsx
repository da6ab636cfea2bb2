import type { ComponentChildren, CSSProperties } from 'preact';

interface ChoiceProps {
  isChosen: boolean;
  isInitial?: boolean;
  class?: string;
  label?: string;
  style?: CSSProperties;
  onChoose(): void;
  /** For choosing it when it is chosen already. */
  onConfirm?(): void;
  children: ComponentChildren;
}

/** One option of a listbox. Arriving at it chooses it. */
export function Choice({
  isChosen,
  isInitial,
  label,
  style,
  onChoose,
  onConfirm,
  children,
  ...rest
}: ChoiceProps) {
  return (
    <button
      type="button"
      role="option"
      class={rest.class ?? 'j-button small'}
      style={style}
      aria-label={label}
      aria-selected={isChosen}
      data-initial={isInitial}
      onClick={isChosen ? onConfirm : onChoose}
    >
      {children}
    </button>
  );
}
