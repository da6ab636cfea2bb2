const COUNT = 14;
/** Steps that scatter them evenly, without a pattern that shows. */
const [ACROSS, LATER] = [0.618, 0.377];

/** Embers that drift up through whatever holds them, in its `--hue`. */
export function Motes() {
  return (
    <span class="offer-motes">
      {Array.from({ length: COUNT }, (_, i) => (
        <i key={i} style={{ '--across': (i * ACROSS) % 1, '--share': (i * LATER + 0.1) % 1 }} />
      ))}
    </span>
  );
}
