import './stairs.css';
import type { ComponentChildren } from 'preact';
import type { ActId } from '../../../../../game/run/descent/act';
import { flightBetween } from './flight';
import type { Passage, PassagesProps } from './passage';
import { HABERDASHERY, PLAY_FRAMES, type Weaves, woven } from './strands';

const HALO_WIDTHS = [62, 54, 46, 38];

type Draw = (passage: Passage) => { path: string; body: ComponentChildren };

const asStairs: Draw = ({ start, end, bulk }) => {
  const { spine, steps } = flightBetween(start, end, bulk);
  const body = (
    <>
      <path class="outline" d={steps.map(({ tread, riser }) => tread + riser).join('')} />
      {steps.map(({ tread, riser }) => (
        <g key={tread}>
          <path class="riser" d={riser} />
          <path class="tread" d={tread} />
        </g>
      ))}
    </>
  );
  return { path: spine, body };
};

function asStrands(weaves: Weaves): Draw {
  return (passage) => {
    const { bulk } = passage;
    const { path, strands } = woven(passage, weaves);
    const body = strands.map(({ paint, width, dash, drop = 0 }, layer) => (
      <path
        key={layer}
        class="strand"
        d={path}
        stroke={`var(--${paint})`}
        stroke-width={width * bulk}
        stroke-dasharray={dash?.map((length) => length * bulk).join(' ')}
        transform={`translate(0 ${drop * bulk})`}
      />
    ));
    return { path, body };
  };
}

const DRAWS: Record<ActId, Draw> = {
  ossuary: asStairs,
  playground: asStrands(PLAY_FRAMES),
  seam: asStrands(HABERDASHERY),
};

/** Every way between two landings, made of what the act is made of. */
export function Ways({ actId, passages, pixelsPerUnit }: PassagesProps & { actId: ActId }) {
  return (
    <svg class="map-stairs" aria-hidden="true">
      <g transform={`scale(${pixelsPerUnit})`}>
        {passages.map((passage) => {
          const { key, state, isLast } = passage;
          const { path, body } = DRAWS[actId](passage);
          return (
            <g key={key} data-state={state} data-last={isLast}>
              {state === 'chosen' &&
                HALO_WIDTHS.map((width) => (
                  <path key={width} class="halo" d={path} stroke-width={width} />
                ))}
              {body}
            </g>
          );
        })}
      </g>
    </svg>
  );
}
