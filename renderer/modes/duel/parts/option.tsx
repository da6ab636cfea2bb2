import type { ComponentChildren, CSSProperties } from 'preact';

interface OptionProps {
  isChosen: boolean;
  isInitial?: boolean;
  class?: string;
  style?: CSSProperties;
  label?: string;
  onChoose(): void;
  /** It was pressed while it was already the chosen one. */
  onConfirm?(): void;
  children: ComponentChildren;
}

/** One choice of a listbox. Keys and pads choose it just by arriving. */
export function Option({ isChosen, isInitial, label, onChoose, onConfirm, ...rest }: OptionProps) {
  return (
    <button
      {...rest}
      type="button"
      role="option"
      aria-label={label}
      aria-selected={isChosen}
      data-initial={isInitial}
      onClick={isChosen ? onConfirm : onChoose}
    />
  );
}
