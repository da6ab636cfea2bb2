import { useLayoutEffect, useState } from 'preact/hooks';
import type { Route } from '../../../../game/run/bots/solver';
import type { FightScene } from '../scene/fight-scene';
import type { FightContext } from './fight-context';

/** An imported pattern can be a minute long, and thousands of bullets thick. */
const PATIENCE_MS = 30_000;

const REPORTS = {
  searching: 'Looking for a route…',
  shown: 'The outline takes a route without a hit. Aimed bullets follow you, so stay on it.',
  found: 'The solver found a route without a hit.',
  missing: 'No route was found for this wave.',
  tired: 'No route was found in the time that the solver is allowed.',
};

/** Runs the solver in a worker, and hands its route to the scene. Gives a line to show. */
export function useGhost({ setup, showsGhost }: FightContext, scene: FightScene): string | null {
  const isWanted = showsGhost || setup.drill?.imported !== undefined;
  const [status, setStatus] = useState<keyof typeof REPORTS>('searching');

  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
    const stop = () => {
      clearTimeout(patience);
      worker.terminate();
    };
    const end = (outcome: typeof status) => {
      stop();
      setStatus(outcome);
    };
    const patience = setTimeout(() => end('tired'), PATIENCE_MS);
    worker.onmessage = ({ data: route }: MessageEvent<Route | null>) => {
      if (showsGhost) scene.ghost = route;
      end(route ? (showsGhost ? 'shown' : 'found') : 'missing');
    };
    worker.postMessage(setup);
    return stop;
  }, [setup, scene, isWanted]);

  return isWanted ? REPORTS[status] : null;
}
