import { useMemo, useRef, useState } from 'preact/hooks';
import { solveStepwise } from '../../../../game/run/bots/solver';
import { useFrame } from '../../../ui/hooks';
import type { FightScene } from '../scene/fight-scene';
import type { FightContext } from './fight-context';

const SEARCH_MS_PER_FRAME = 5;
/** Before the wave begins, nothing needs a smooth frame. */
const IDLE_SEARCH_MS_PER_FRAME = 25;
/** An imported pattern can be a minute long, and thousands of bullets thick. */
const PATIENCE_MS = 30_000;

const REPORTS = {
  searching: 'Looking for a route…',
  shown: 'The outline takes a route without a hit. Aimed bullets follow you, so stay on it.',
  found: 'The solver found a route without a hit.',
  missing: 'No route was found for this wave.',
  tired: 'No route was found in the time that the solver is allowed.',
};

/** Runs the solver a little each frame, and hands its route to the scene. Gives a line to show. */
export function useGhost(
  { setup, showsGhost }: FightContext,
  scene: FightScene,
  isIdle: boolean,
): string | null {
  const isWanted = showsGhost || setup.drill?.imported !== undefined;
  const search = useMemo(() => (isWanted ? solveStepwise(setup) : null), [setup, isWanted]);
  const [status, setStatus] = useState<keyof typeof REPORTS>('searching');
  const spentMs = useRef(0);
  useFrame('animate', () => {
    if (!search || status !== 'searching') return;
    const start = performance.now();
    const deadline = start + (isIdle ? IDLE_SEARCH_MS_PER_FRAME : SEARCH_MS_PER_FRAME);
    let step = search.next();
    while (!step.done && performance.now() < deadline) step = search.next();
    spentMs.current += performance.now() - start;
    if (step.done && showsGhost) scene.ghost = step.value;
    if (step.done) setStatus(step.value ? (showsGhost ? 'shown' : 'found') : 'missing');
    else if (spentMs.current > PATIENCE_MS) setStatus('tired');
  });
  return search && REPORTS[status];
}
