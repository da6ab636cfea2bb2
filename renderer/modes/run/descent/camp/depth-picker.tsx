import { DEPTHS } from '../../../../../game/run/descent/content/depths';
import { Pennant } from './pennant';

interface DepthPickerProps {
  depth: number;
  deepest: number;
  onChoose(depth: number): void;
  onLook(isLooking: boolean): void;
}

/** Confirm goes round the Depths that are open, and leaves left and right to move the focus. */
export function DepthPicker({ depth, deepest, onChoose, onLook }: DepthPickerProps) {
  return (
    <Pennant
      emblem="depth"
      aria-describedby="camp-card"
      data-repeats
      onFocus={() => onLook(true)}
      onBlur={() => onLook(false)}
      onClick={() => onChoose((depth + 1) % (deepest + 1))}
    >
      {`Depth ${depth}`}
    </Pennant>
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
