/** Covers the window as it appears, and sweeps off it. A new key plays it again. */
export function Wipe() {
  return (
    <svg class="duel-wipe" viewBox="0 0 150 100" preserveAspectRatio="none" aria-hidden="true">
      <path fill="var(--gold)" d="M38 0C4 30 34 66 0 100H150V0Z" />
      <path fill="var(--ember)" d="M38.5 0C6 30 36 66 1 100H150V0Z" />
      <path fill="var(--surface)" d="M40 0C14 32 42 68 8 100H150V0Z" />
      <path fill="var(--void)" d="M50 0C26 34 56 70 28 100H150V0Z" />
    </svg>
  );
}
