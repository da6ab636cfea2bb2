import { DEPTHS } from '../../../../../game/run/descent/content/depths';

interface DepthPickerProps {
  depth: number;
  deepest: number;
  onChoose(depth: number): void;
}

/** Confirm goes round the Depths that are open, and leaves left and right to move the focus. */
export function DepthPicker({ depth, deepest, onChoose }: DepthPickerProps) {
  return (
    <button
      type="button"
      class="button camp-tool camp-depth-picker"
      aria-describedby="camp-depth"
      data-repeats
      onClick={() => onChoose((depth + 1) % (deepest + 1))}
    >
      {`Depth ${depth}`}
    </button>
  );
}

export function DepthRules({ depth }: { depth: number }) {
  return (
    <section id="camp-depth" class="camp-depth">
      <h3>{DEPTHS[depth].name}</h3>
      {DEPTHS.slice(Math.sign(depth), depth + 1).map(({ rule }) => (
        <p key={rule}>{rule}</p>
      ))}
    </section>
  );
}
