import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import { useApp, useStage } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { useOpening } from '../../../ui/use-opening';
import { type Grouping, Tableau } from '../scene/tableau';
import type { Troupe } from '../scene/troupe';
import type { World } from '../scene/world';

export const WorldContext = createContext<World | null>(null);

export function useWorld(): World {
  const world = useContext(WorldContext);
  if (!world) throw new Error('This component must be inside Journey');
  return world;
}

interface ViewfinderProps {
  troupe: Troupe;
  /** The scene's seconds for each real one. */
  speed?(): number;
  children?: ComponentChildren;
}

/** The part of a screen that is left open for the scene. The lens frames its shots in it. */
export function Viewfinder({ troupe, speed = () => 1, children }: ViewfinderProps) {
  const stage = useStage();
  const { element, opening } = useOpening();
  useLayoutEffect(() => () => troupe.dispose(), [troupe]);
  useFrame('animate', ({ seconds }) => {
    if (opening.current?.height)
      troupe.draw({ seconds: seconds * speed(), tier: stage.tier, opening: opening.current });
  });
  return (
    <div ref={element} class="j-viewfinder">
      {children}
    </div>
  );
}

export function Sitting({ children, ...grouping }: Grouping & { children?: ComponentChildren }) {
  const { settings } = useApp();
  const world = useWorld();
  const tableau = useMemo(() => new Tableau(world, settings), [world]);
  useLayoutEffect(() => tableau.arrange(grouping), [JSON.stringify(grouping)]);
  return <Viewfinder troupe={tableau}>{children}</Viewfinder>;
}
