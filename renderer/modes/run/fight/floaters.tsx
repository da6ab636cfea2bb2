import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FightEvent } from '../../../../game/run/events';
import type { FightView } from '../scene/fight-view';

interface Floater {
  readonly text: string;
  readonly kind: 'hurt' | 'good' | 'dealt';
}

function floaterFor(event: FightEvent): Floater | null {
  if (event.kind === 'hit' && event.damage > 0) return { text: `−${event.damage}`, kind: 'hurt' };
  if (event.kind === 'reflected' && event.damage > 0)
    return { text: `−${event.damage}`, kind: 'dealt' };
  if (event.kind === 'healed') return { text: `+${event.amount}`, kind: 'good' };
  return event.kind === 'survived' ? { text: 'Survived', kind: 'good' } : null;
}

/** Small numbers that rise beside a fighter, clear of the arena. */
export function Floaters({ view }: { view: FightView }) {
  const [floaters, setFloaters] = useState<(Floater & { id: number })[]>([]);
  const count = useRef(0);
  useLayoutEffect(
    () =>
      view.events.on((event) => {
        const floater = floaterFor(event);
        const id = count.current++;
        if (floater) setFloaters((shown) => [...shown, { ...floater, id }]);
      }),
    [view],
  );
  return floaters.map(({ id, text, kind }, index) => (
    <b
      key={id}
      class={`floater ${kind}`}
      style={{ '--stack': index % 3 }}
      onAnimationEnd={() => setFloaters((shown) => shown.filter((other) => other.id !== id))}
    >
      {text}
    </b>
  ));
}
