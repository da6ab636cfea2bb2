import './stairs.css';
import { flightBetween } from './flight';
import type { PassagesProps } from './passage';

/**
 * The arches that carry the stairs. They go behind the towers, and so end in them.
 * A steep flight has none: its wall would fill the gap that tells it from its neighbours.
 */
export function Arches({ passages, pixelsPerUnit }: PassagesProps) {
  return (
    <svg class="map-arches" aria-hidden="true">
      <pattern id="map-courses" width="18" height="18" patternUnits="userSpaceOnUse">
        <path d="M0 0.5H18M0 9.5H18M4 0V9M13 9V18" />
      </pattern>
      <g transform={`scale(${pixelsPerUnit})`}>
        {passages
          .map(({ key, state, start, end, bulk }) => ({
            key,
            state,
            flight: flightBetween(start, end, bulk),
          }))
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
