import './pennant.css';
import type { ButtonHTMLAttributes } from 'preact';

/** Strokes in a square of 24. */
const EMBLEMS = {
  listen: 'M4 4h16v12h-8l-5 5v-5H4zM8 10h.1M12 10h.1M16 10h.1',
  codex: 'M12 6Q8 3 2 4v14q6-1 10 2q4-3 10-2V4q-6-1-10 2v14',
  seed: 'M12 21V11Q12 4 21 4q0 8-9 8M12 15Q3 15 3 8q9 0 9 7M7 21h10',
  depth: 'M2 5h5v5h5v5h5v5h5M19 3v7m-3-3l3 3l3-3',
};

interface PennantProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  emblem: keyof typeof EMBLEMS;
}

/** A button of stitched cloth. */
export function Pennant({ emblem, children, ...button }: PennantProps) {
  return (
    <button type="button" class="pennant" data-emblem={emblem} {...button}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={EMBLEMS[emblem]} />
      </svg>
      <span>{children}</span>
    </button>
  );
}
