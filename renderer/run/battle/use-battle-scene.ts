import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useApp, useStage } from '../../ui/app';
import { useFrame } from '../../ui/hooks';
import { BattleScene } from '../scene/battle-scene';
import { BATTLE_BOUNDS } from '../scene/layout';
import type { BattleSession } from './battle-session';

/**
 * Draws the session inside `cell`, and gives the cell `--unit`, `--origin-x` and `--origin-y`, so
 * that labels in it can be placed in world units.
 */
export function useBattleScene(session: BattleSession, cell: RefObject<HTMLElement | null>): void {
  const { settings, showsDebug } = useApp();
  const stage = useStage();
  const scene = useMemo(
    () => new BattleScene(stage, settings, session.battle),
    [stage, settings, session],
  );

  useLayoutEffect(() => {
    const view = stage.flat;
    const element = cell.current as HTMLElement;
    const fit = () => {
      const box = element.getBoundingClientRect();
      if (box.width === 0) return;
      view.frame({ ...BATTLE_BOUNDS, cell: box });
      const origin = view.toScreen(0, 0);
      element.style.setProperty('--unit', `${view.scale}px`);
      element.style.setProperty('--origin-x', `${origin.x - box.left}px`);
      element.style.setProperty('--origin-y', `${origin.y - box.top}px`);
    };
    const observer = new ResizeObserver(fit);
    const stopReacting = session.events.on((event) => scene.react(event));
    observer.observe(element);
    fit();
    return () => {
      observer.disconnect();
      stopReacting();
      scene.dispose();
      view.frame(null);
    };
  }, [stage, session, scene]);

  useFrame('animate', ({ seconds }) => {
    const { isRunning, speed, blend } = session.playback;
    scene.forcesHitbox = showsDebug.peek();
    scene.draw(isRunning ? seconds * speed : 0, blend);
  });
}
