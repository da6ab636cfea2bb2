import { useMemo, useState } from 'preact/hooks';
import { solveStepwise } from '../../../game/run/bots/solver';
import { useFrame } from '../../ui/hooks';
import type { BattleScene } from '../scene/battle-scene';
import type { Occasion } from './occasion';

const SEARCH_MS_PER_FRAME = 5;

const REPORTS = {
  searching: 'Looking for a route…',
  found: 'The outline takes a route without a hit. Aimed bullets follow you, so stay on it.',
  missing: 'No route was found for this wave.',
};

/** Runs the solver a little each frame, and hands its route to the scene. Gives a line to show. */
export function useGhost({ setup, showsGhost }: Occasion, scene: BattleScene): string | null {
  const search = useMemo(() => (showsGhost ? solveStepwise(setup) : null), [setup, showsGhost]);
  const [status, setStatus] = useState<keyof typeof REPORTS>('searching');
  useFrame('animate', () => {
    const deadline = performance.now() + SEARCH_MS_PER_FRAME;
    while (search && status === 'searching' && performance.now() < deadline) {
      const step = search.next();
      if (!step.done) continue;
      scene.ghost = step.value;
      setStatus(step.value ? 'found' : 'missing');
      return;
    }
  });
  return search && REPORTS[status];
}
