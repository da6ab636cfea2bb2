import './descent.css';
import type { ComponentChildren } from 'preact';

export function Heading({ eyebrow, children }: { eyebrow: string; children: ComponentChildren }) {
  return (
    <header class="descent-heading">
      <p class="eyebrow">{eyebrow}</p>
      <h2>{children}</h2>
    </header>
  );
}
