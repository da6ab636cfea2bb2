import type { Skin, Trail } from '../../../../game/run/content/wardrobe';

const CUTS: Record<Skin['cut'], string> = {
  diamond: 'M0 -9L7.6 0L0 9L-7.6 0Z',
  hexagon: 'M0 -8.5L7.4 -4.2V4.2L0 8.5L-7.4 4.2V-4.2Z',
  moon: 'M0 -7.5A7.5 7.5 0 1 0 0.01 -7.5Z',
  star: 'M0 -10L3.1 -3.1L10 0L3.1 3.1L0 10L-3.1 3.1L-10 0L-3.1 -3.1Z',
};
const MARKS: Record<Trail['mark'], string> = {
  chips: 'M-2.4 0L0 -2.4L2.4 0L0 2.4Z',
  rings: 'M0 -3A3 3 0 1 0 0.01 -3ZM0 -2A2 2 0 1 1 -0.01 -2Z',
  streaks: 'M-3.6 0L1.5 -2L3.6 0L1.5 2Z',
};
const MARK_PLACES = [-14, -7, 0, 7, 14];

/** A small picture of a skin or a trail. `soulColour` stands in where it has none of its own. */
export function Swatch({ item, soulColour }: { item: Skin | Trail; soulColour: string }) {
  return (
    <svg class="swatch" viewBox="-20 -12 40 24" aria-hidden="true">
      {'cut' in item ? (
        <path d={CUTS[item.cut]} fill={item.colour ?? soulColour} stroke="#fff" />
      ) : (
        MARK_PLACES.map((x, index) => (
          <path
            key={x}
            d={MARKS[item.mark]}
            fill={item.colours?.[index % item.colours.length] ?? soulColour}
            transform={`translate(${x} ${Math.sin(index * 1.5) * 4}) scale(${0.7 + index * 0.14})`}
          />
        ))
      )}
    </svg>
  );
}
