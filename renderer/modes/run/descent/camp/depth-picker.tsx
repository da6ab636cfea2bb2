import { DEPTHS } from '../../../../../game/run/descent/content/depths';

interface DepthPickerProps {
  depth: number;
  deepest: number;
  onChoose(depth: number): void;
  onLook(isLooking: boolean): void;
}

/** Confirm goes round the Depths that are open, and leaves left and right to move the focus. */
export function DepthPicker({ depth, deepest, onChoose, onLook }: DepthPickerProps) {
  return (
    <button
      type="button"
      class="button camp-tool"
      aria-describedby="camp-card"
      data-repeats
      onFocus={() => onLook(true)}
      onBlur={() => onLook(false)}
      onClick={() => onChoose((depth + 1) % (deepest + 1))}
    >
      {`Depth ${depth}`}
    </button>
  );
}

/** It takes the place of the fighter's card. */
export function DepthCard({ depth }: { depth: number }) {
  return (
    <section id="camp-card" class="camp-card" style={{ '--accent': 'var(--flame)' }}>
      <h3>{DEPTHS[depth].name}</h3>
      {DEPTHS.slice(Math.sign(depth), depth + 1).map(({ rule }) => (
        <p key={rule}>
          <span>{rule}</span>
        </p>
      ))}
    </section>
  );
}
