import type { ComponentChildren } from 'preact';

/** The left page, on which an entry is picked. */
export function Index({ children }: { children: ComponentChildren }) {
  return (
    <div class="codex-index" data-list data-roams>
      {children}
    </div>
  );
}

export function Shelf({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="codex-shelf">
      <h3 class="eyebrow">{title}</h3>
      <div>{children}</div>
    </section>
  );
}

interface EntryProps {
  /** For a screen reader, where there is only a picture. */
  label?: string;
  class: string;
  hue?: string;
  isOpen: boolean;
  isKnown?: boolean;
  onOpen(): void;
  /** What Confirm does, once the entry is open. */
  onTake?(): void;
  children: ComponentChildren;
}

export function Entry({ label, hue, isOpen, isKnown = true, onOpen, onTake, ...rest }: EntryProps) {
  return (
    <button
      type="button"
      class={`codex-entry ${rest.class}`}
      style={{ '--hue': hue }}
      aria-label={label}
      aria-describedby="codex-leaf"
      data-initial={isOpen}
      data-known={isKnown}
      onFocus={onOpen}
      // A click that a key or a pad makes has no `detail`. A pointer has a button on the leaf.
      onClick={({ detail }) => detail === 0 && onTake?.()}
    >
      {rest.children}
    </button>
  );
}

interface LeafProps {
  eyebrow: string;
  title: string;
  hue?: string;
  picture?: ComponentChildren;
  isKnown?: boolean;
  children?: ComponentChildren;
}

/** The right page, which tells of the entry that is open. */
export function Leaf({ eyebrow, title, hue, picture, isKnown = true, children }: LeafProps) {
  return (
    <article id="codex-leaf" class="codex-leaf" style={{ '--hue': hue }} data-known={isKnown}>
      {picture && <div class="codex-picture">{picture}</div>}
      <div class="codex-words" data-scrolls>
        <p class="eyebrow">{eyebrow}</p>
        <h3>{title}</h3>
        {children}
      </div>
    </article>
  );
}

export function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <p class="codex-fact">
      <small>{name}</small> {children}
    </p>
  );
}
