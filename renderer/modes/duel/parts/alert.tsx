import type { ComponentChildren } from 'preact';
import { Glyph } from './glyph';

export function Alert({ children }: { children: ComponentChildren }) {
  return (
    <p class="duel-alert" role="alert">
      <Glyph name="warning" />
      <span>{children}</span>
    </p>
  );
}
