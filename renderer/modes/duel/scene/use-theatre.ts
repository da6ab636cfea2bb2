import { type ComponentChildren, createContext, createElement } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useApp } from '../../../ui/app';
import { RETRY_SECONDS, Theatre } from './theatre';

const TheatreContext = createContext<Theatre | null>(null);

/** Null while there is no scene. Pages carry on without one. */
export function useTheatre(): Theatre | null {
  return useContext(TheatreContext);
}

/** Puts Duel's scene on the stage for as long as it is mounted. If that fails, it tries again. */
export function TheatreProvider({ children }: { children: ComponentChildren }) {
  const { report, stage: staged } = useApp();
  const stage = staged.value;
  const [attempt, setAttempt] = useState(0);
  const theatre = useMemo(() => {
    try {
      return stage && new Theatre(report);
    } catch (error) {
      report(error);
      return null;
    }
  }, [stage, attempt]);

  useLayoutEffect(() => {
    if (!stage || !theatre) {
      const retry = setTimeout(() => setAttempt(attempt + 1), RETRY_SECONDS * 1000);
      return () => clearTimeout(retry);
    }
    stage.guest = theatre;
    return () => {
      stage.guest = null;
      theatre.dispose();
    };
  }, [stage, theatre, attempt]);

  return createElement(TheatreContext.Provider, { value: theatre }, children);
}
