import { faGaugeHigh } from '@fortawesome/free-solid-svg-icons/faGaugeHigh';
import { faListUl } from '@fortawesome/free-solid-svg-icons/faListUl';
import { faPause } from '@fortawesome/free-solid-svg-icons/faPause';
import type { Fight } from '../../../../game/journey/fight';
import { turnOrder } from '../../../../game/journey/rules/turns';
import { Icon } from '../../../ui/icon';
import { Shortcut } from '../../../ui/shortcut';
import { JOURNEY_ACTIONS } from '../input/controls';

interface FightBarProps {
  fight: Fight;
  /** Whose turn is being shown. */
  turnId: number;
  pace: number;
  onPace(): void;
  onLog(): void;
  onPause(): void;
}

/** "Dray Scout A" is "Scout A", and "The Noon King" is "King". A short name stays whole. */
function shortName(name: string): string {
  if (name.length <= 10) return name;
  return name.match(/\S+( [A-D])?$/)?.[0] ?? name;
}

export function FightBar({ fight, turnId, pace, onPace, onLog, onPause }: FightBarProps) {
  const start = fight.queue.indexOf(turnId);
  const order = turnOrder({
    ...fight,
    queue: [...fight.queue.slice(start), ...fight.queue.slice(0, start)],
  });
  return (
    <header class="j-bar">
      <ol class="j-order" aria-label="Turn order">
        {order.map(({ id, name, side }) => (
          <li key={id} class={side}>
            {shortName(name)}
          </li>
        ))}
      </ol>
      <button
        type="button"
        class="j-button small"
        tabIndex={-1}
        aria-label={`Speed ×${pace}`}
        data-repeats
        onClick={onPace}
      >
        <Icon of={faGaugeHigh} /> ×{pace} <Shortcut action="pace" set={JOURNEY_ACTIONS} />
      </button>
      <button type="button" class="j-button small" tabIndex={-1} aria-label="Log" onClick={onLog}>
        <Icon of={faListUl} /> <Shortcut action="log" set={JOURNEY_ACTIONS} />
      </button>
      <button
        type="button"
        class="j-button small"
        tabIndex={-1}
        aria-label="Pause"
        onClick={onPause}
      >
        <Icon of={faPause} /> <Shortcut action="pause" set={JOURNEY_ACTIONS} />
      </button>
    </header>
  );
}
