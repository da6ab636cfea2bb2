import './fight.css';
import type { ComponentChildren, RefObject } from 'preact';
import type { FightView } from '../scene/fight-view';
import { Callout } from './callout';
import { EnemyCard, PlayerCard } from './cards';
import { Floaters } from './floaters';

interface FightLayoutProps {
  view: FightView;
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

/** The layout that a fight and a replay share. */
export function FightLayout({
  view,
  cell,
  title,
  spoils,
  isPaused,
  onClick,
  prompt,
  children,
}: FightLayoutProps) {
  return (
    <main class="battle" data-step={view.hud.value.step} data-paused={isPaused}>
      <div
        ref={cell}
        class="battle-cell"
        onPointerDown={({ pointerType }) => pointerType === 'mouse' && onClick()}
      >
        <Callout view={view} title={title} spoils={spoils} />
        <Floaters view={view} />
      </div>
      <div class="dock">
        <PlayerCard view={view} />
        <EnemyCard view={view} />
        {prompt}
      </div>
      {children}
    </main>
  );
}
