import type { ComponentChildren } from 'preact';

/** Says what the player is waiting for. */
export function Busy({ children }: { children: ComponentChildren }) {
  return (
    <p class="busy panel" role="status">
      {children}
    </p>
  );
}
