import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { useRealmView, WarmedUp } from '../../../shell/realm-view';
import { useApp } from '../../../ui/app';
import { RETRY_SECONDS, World } from './world';

const WorldContext = createContext<World | null>(null);

/** Null while there is no scene. Pages carry on without one. */
export function useWorld(): World | null {
  return useContext(WorldContext);
}

/** Puts Duel's scene on the screen for as long as it is mounted. If that fails, it tries again. */
export function WorldProvider({ children }: { children: ComponentChildren }) {
  const { report } = useApp();
  const [attempt, setAttempt] = useState(0);
  const world = useRealmView(() => {
    try {
      return new World(report);
    } catch (error) {
      report(error);
      return null;
    }
  }, attempt);

  useLayoutEffect(() => {
    if (world) return undefined;
    const retry = setTimeout(() => setAttempt(attempt + 1), RETRY_SECONDS * 1000);
    return () => clearTimeout(retry);
  }, [world, attempt]);

  return (
    <WorldContext.Provider value={world}>
      <WarmedUp world={world}>{children}</WarmedUp>
    </WorldContext.Provider>
  );
}
