import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ArenaId } from '../../../../game/duel/matchup';
import type { Equipped } from '../../../../game/duel/outfit';
import { useLatest } from '../../../ui/hooks';
import type { Preview } from './preview-viewport';
import { useWorld } from './use-world';

interface ShowcaseProps {
  readonly class?: string;
  readonly equipped: Equipped;
  readonly side: Preview['side'];
  readonly arena: ArenaId;
  readonly framing: Preview['framing'];
  /** From 0 to 1: how far the camera has moved across the fighter. */
  readonly pan?: ReadonlySignal<number>;
}

/** Chooses the architecture behind a page. It is dark enough for any of Duel's text. */
function Backdrop({ arena }: { readonly arena: ArenaId }) {
  const world = useWorld();
  useLayoutEffect(() => {
    if (world) world.backdrop = arena;
  }, [world, arena]);
  return null;
}

/** An empty box, in which a fighter is drawn on the canvas behind the page. Keep text off it. */
export function Showcase(props: ShowcaseProps) {
  const world = useWorld();
  const box = useRef<HTMLDivElement>(null);
  const latest = useLatest(props);
  useLayoutEffect(() => {
    const element = box.current;
    if (!world || !element) return;
    return world.preview(() => {
      const { equipped, side, framing, pan } = latest.current;
      return {
        equipped,
        side,
        framing,
        pan: pan?.peek() ?? 0,
        box: element.getBoundingClientRect(),
      };
    });
  }, [world]);
  return (
    <div ref={box} class={props.class} aria-hidden="true">
      <Backdrop arena={props.arena} />
    </div>
  );
}
