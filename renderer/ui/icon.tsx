import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';

export function Icon({ of: { icon } }: { of: IconDefinition }) {
  const [width, height, , , path] = icon;
  return (
    <svg class="icon" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={[path].flat().join('')} />
    </svg>
  );
}

/** The logo: a diamond cut in two and shifted. */
export function Emblem() {
  return (
    <svg class="emblem" viewBox="-20 -20 40 40" aria-hidden="true">
      <path d="M-1.5 -19L-17.5 -3L-1.5 13Z" fill="var(--cyan)" />
      <path d="M1.5 -13L17.5 3L1.5 19Z" fill="var(--magenta)" />
      <path d="M0 -6.5L6.5 0L0 6.5L-6.5 0Z" fill="#fff" stroke="var(--ink)" stroke-width="2" />
    </svg>
  );
}

export function Wordmark() {
  return (
    <span class="wordmark">
      Soul<em>Shift</em>
    </span>
  );
}

export function Dot() {
  return <span class="dot"> • </span>;
}
