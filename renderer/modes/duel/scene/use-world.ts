import { type ComponentChildren, createContext, createElement } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useApp } from '../../../ui/app';
import { RETRY_SECONDS, World } from './world';

const WorldContext = createContext<World | null>(null);

/** Null while there is no scene. Pages carry on without one. */
export function useWorld(): World | null {
  return useContext(WorldContext);
}

/** Puts Duel's scene on the screen for as long as it is mounted. If that fails, it tries again. */
export function WorldProvider({ children }: { children: ComponentChildren }) {
  const { report, graphics: staged } = useApp();
  const graphics = staged.value;
  const [attempt, setAttempt] = useState(0);
  const world = useMemo(() => {
    try {
      return graphics && new World(report);
    } catch (error) {
      report(error);
      return null;
    }
  }, [graphics, attempt]);

  useLayoutEffect(() => {
    if (!graphics || !world) {
      const retry = setTimeout(() => setAttempt(attempt + 1), RETRY_SECONDS * 1000);
      return () => clearTimeout(retry);
    }
    graphics.realmView = world;
    return () => {
      graphics.realmView = null;
      world.dispose();
    };
  }, [graphics, world, attempt]);

  return createElement(WorldContext.Provider, { value: world }, children);
}
