import './stairs.css';
import type { Flight } from './flight';

/** `beyond` is ahead, on a route through the landing that has the focus. */
export type StairState = 'taken' | 'chosen' | 'open' | 'beyond' | 'ahead' | 'lost';

export interface Stair {
  readonly key: string;
  readonly flight: Flight;
  readonly state: StairState;
}

const LAYERS = ['masonry', 'risers', 'treads', 'ropes', 'posts'] as const;

function Steps({ flight, state }: Stair) {
  const lamps = flight.lamps.map(({ x, y }) => `M${x} ${y}h0`).join('');
  return (
    <g data-state={state}>
      {[56, 44, 34].map((width) => (
        <path key={width} class="halo" d={flight.spine} stroke-width={width} />
      ))}
      {LAYERS.map((layer) => (
        <path key={layer} class={layer} d={flight[layer]} />
      ))}
      <path class="lamplight" d={lamps} />
      <path class="lamps" d={lamps} />
    </g>
  );
}

export function Stairs({
  stairs,
  pixelsPerUnit,
}: {
  stairs: readonly Stair[];
  pixelsPerUnit: number;
}) {
  return (
    <svg class="map-stairs" aria-hidden="true">
      <g transform={`scale(${pixelsPerUnit})`}>
        {stairs.map((stair) => (
          <Steps {...stair} key={stair.key} />
        ))}
      </g>
    </svg>
  );
}
