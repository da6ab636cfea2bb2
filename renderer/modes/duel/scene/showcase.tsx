import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ArenaId } from '../../../../game/duel/encounter';
import type { Equipped } from '../../../../game/duel/outfit';
import { useLatest } from '../../../ui/hooks';
import type { Exhibit } from './booth';
import { useTheatre } from './use-theatre';

interface ShowcaseProps {
  readonly class?: string;
  readonly equipped: Equipped;
  readonly side: Exhibit['side'];
  readonly arena: ArenaId;
  readonly framing: Exhibit['framing'];
  /** From 0 to 1: how far the camera has moved across the fighter. */
  readonly pan?: ReadonlySignal<number>;
}

/** Chooses the architecture behind a page. It is dark enough for any of Duel's text. */
export function Backdrop({ arena }: { readonly arena: ArenaId }) {
  const theatre = useTheatre();
  useLayoutEffect(() => {
    if (theatre) theatre.backdrop = arena;
  }, [theatre, arena]);
  return null;
}

/** An empty box, in which a fighter is drawn on the canvas behind the page. Keep text off it. */
export function Showcase(props: ShowcaseProps) {
  const theatre = useTheatre();
  const box = useRef<HTMLDivElement>(null);
  const latest = useLatest(props);
  useLayoutEffect(() => {
    const element = box.current;
    if (!theatre || !element) return;
    return theatre.exhibit(() => {
      const { equipped, side, framing, pan } = latest.current;
      return {
        equipped,
        side,
        framing,
        pan: pan?.peek() ?? 0,
        box: element.getBoundingClientRect(),
      };
    });
  }, [theatre]);
  return (
    <div ref={box} class={props.class} aria-hidden="true">
      <Backdrop arena={props.arena} />
    </div>
  );
}
