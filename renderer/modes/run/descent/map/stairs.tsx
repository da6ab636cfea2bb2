import './stairs.css';
import type { Flight } from './flight';
import type { StairState } from './routes';

export interface Stair {
  readonly key: string;
  readonly flight: Flight;
  readonly state: StairState;
  /** It leads to the boss's door, and is lit by it. */
  readonly isLast: boolean;
}

const HALO_WIDTHS = [62, 54, 46, 38];

interface StairsProps {
  stairs: readonly Stair[];
  pixelsPerUnit: number;
}

/**
 * The arches that carry the stairs. They go behind the towers, and so end in them.
 * A steep flight has none: its wall would fill the gap that tells it from its neighbours.
 */
export function Arches({ stairs, pixelsPerUnit }: StairsProps) {
  return (
    <svg class="map-arches" aria-hidden="true">
      <pattern id="map-courses" width="18" height="18" patternUnits="userSpaceOnUse">
        <path d="M0 0.5H18M0 9.5H18M4 0V9M13 9V18" />
      </pattern>
      <g transform={`scale(${pixelsPerUnit})`}>
        {stairs
          .filter(({ flight }) => flight.isGentle)
          .map(({ key, flight, state }) => (
            <g key={key} data-state={state}>
              <path class="wall" d={flight.wall} />
              <path fill="url(#map-courses)" d={flight.wall} />
              <path class="soffit" d={flight.arch} />
              <path class="voussoirs" d={flight.arch} />
            </g>
          ))}
      </g>
    </svg>
  );
}

export function Stairs({ stairs, pixelsPerUnit }: StairsProps) {
  return (
    <svg class="map-stairs" aria-hidden="true">
      <g transform={`scale(${pixelsPerUnit})`}>
        {stairs.map(({ key, flight, state, isLast }) => (
          <g key={key} data-state={state} data-last={isLast}>
            {state === 'chosen' &&
              HALO_WIDTHS.map((width) => (
                <path key={width} class="halo" d={flight.spine} stroke-width={width} />
              ))}
            <path
              class="outline"
              d={flight.steps.map(({ tread, riser }) => tread + riser).join('')}
            />
            {flight.steps.map(({ tread, riser }) => (
              <g key={tread}>
                <path class="riser" d={riser} />
                <path class="tread" d={tread} />
              </g>
            ))}
          </g>
        ))}
      </g>
    </svg>
  );
}
