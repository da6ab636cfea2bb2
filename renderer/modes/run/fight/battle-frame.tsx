import './battle.css';
import type { ComponentChildren, RefObject } from 'preact';
import type { Show } from '../scene/show';
import { Callout } from './callout';
import { EnemyCard, PlayerCard } from './cards';
import { Floaters } from './floaters';

interface BattleFrameProps {
  show: Show;
  /** Where the scene goes. */
  cell: RefObject<HTMLDivElement | null>;
  title: string;
  spoils?: string;
  isPaused?: boolean;
  /** A mouse click on the scene. */
  onClick(): void;
  prompt: ComponentChildren;
  children?: ComponentChildren;
}

/** The layout that a battle and a replay share. */
export function BattleFrame({
  show,
  cell,
  title,
  spoils,
  isPaused,
  onClick,
  prompt,
  children,
}: BattleFrameProps) {
  return (
    <main class="battle" data-step={show.hud.value.step} data-paused={isPaused}>
      <div
        ref={cell}
        class="battle-cell"
        onPointerDown={({ pointerType }) => pointerType === 'mouse' && onClick()}
      >
        <Callout show={show} title={title} spoils={spoils} />
        <Floaters show={show} />
      </div>
      <div class="dock">
        <PlayerCard show={show} />
        <EnemyCard show={show} />
        {prompt}
      </div>
      {children}
    </main>
  );
}
