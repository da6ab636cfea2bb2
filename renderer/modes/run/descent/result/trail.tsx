import type { Descent } from '../../../../../game/run/descent/descent';
import { FLOORS } from '../../../../../game/run/descent/progress/map';
import { NodeScene } from '../parts/node-scene';

/** The landings that were entered, as steps down, and then those that were never reached. */
export function Trail({ descent: { map, path } }: { descent: Descent }) {
  const boss = map.find(({ kind }) => kind === 'boss');
  return (
    <div
      class="result-trail"
      role="img"
      aria-label={`Landings reached: ${path.length} of ${FLOORS + 1}`}
    >
      {Array.from({ length: FLOORS + 1 }, (_, floor) => {
        const node = floor === FLOORS ? boss : map[path[floor]];
        return (
          <span
            key={floor}
            class="result-step"
            data-walked={floor < path.length}
            style={{ '--floor': floor }}
          >
            <span>{node && <NodeScene node={node} foePixels={116} />}</span>
          </span>
        );
      })}
    </div>
  );
}
