import './tablet.css';
import type { ComponentChildren, JSX } from 'preact';

const EMBLEMS = import.meta.glob<string>('../baked/events/emblem-*.webp', {
  eager: true,
  import: 'default',
});

export type Emblem = 'dodge' | 'health' | 'sparks' | 'relic' | 'temper' | 'music' | 'onward';

/** The common emblem, unless one has been drawn under the name `own`. */
export function emblemPicture(emblem: Emblem, own: string = emblem): string {
  const named = (name: string) => EMBLEMS[`../baked/events/emblem-${name}.webp`];
  return named(own) ?? named(emblem);
}

interface TabletProps extends Pick<JSX.IntrinsicElements['button'], 'onClick' | 'onFocus'> {
  picture: string;
  label: string;
  /** Why it cannot be chosen. */
  obstacle?: string | null;
  isInitial?: boolean;
  /** It cannot be chosen just yet. */
  isHeld?: boolean;
  /** For one that shows and hides something. */
  isExpanded?: boolean;
  children?: ComponentChildren;
}

/** A choice, cut in stone. */
export function Tablet({
  picture,
  label,
  obstacle,
  isInitial,
  isHeld,
  isExpanded,
  children,
  ...on
}: TabletProps) {
  const isDisabled = Boolean(obstacle || isHeld);
  return (
    <button
      type="button"
      class="tablet"
      aria-disabled={isDisabled}
      aria-expanded={isExpanded}
      data-initial={isInitial}
      onFocus={on.onFocus}
      onClick={isDisabled ? undefined : on.onClick}
    >
      <img src={picture} alt="" />
      <span class="tablet-words">
        <strong>{label}</strong>
        {children}
        {obstacle && <em>{obstacle}</em>}
      </span>
    </button>
  );
}
