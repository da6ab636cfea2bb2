import type { ComponentChildren } from 'preact';
import { Crescent } from './glyph';

/** The edge on which the section before it ends. */
const EDGES = {
  surface: 'M0 78C26 128 52 46 70 20S92 0 100 12',
  void: 'M0 4L100 96',
};

interface SectionProps {
  tone: keyof typeof EDGES;
  eyebrow: string;
  title: string;
  /** Goes under the title. */
  lead: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ tone, eyebrow, title, lead, children }: SectionProps) {
  return (
    <section class={`duel-section ${tone}`}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={`${EDGES[tone]}V100H0Z`} />
        <path class="rim" d={EDGES[tone]} />
      </svg>
      <div class="duel-grid">
        <header class="duel-section-head">
          <p class="duel-eyebrow">{eyebrow}</p>
          <h2>{title}</h2>
          <Crescent />
          {lead}
        </header>
        {children}
      </div>
    </section>
  );
}
