import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { outfitOf } from '../../../../game/run/progress/records';
import { MENU_THEME } from '../../../engine/audio/menu-theme';
import { useApp, useStage } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { BattleScene } from '../scene/battle-scene';
import { BATTLE_BOUNDS } from '../scene/layout';
import type { Show } from '../scene/show';
import { useFraming } from '../scene/use-framing';
import { giveFeedback } from '../sound/feedback';
import { BATTLE_THEMES } from '../sound/themes';

function useBattleMusic(show: Show): void {
  const { mixer } = useApp();
  const theme = BATTLE_THEMES[show.bill.enemy.faction];
  const isLayered = show.hud.value.phase === 2 || show.bill.partner !== null;
  useLayoutEffect(() => mixer.setMusic({ theme, isLayered }), [mixer, theme, isLayered]);
  useLayoutEffect(() => () => mixer.setMusic({ theme: MENU_THEME, isLayered: false }), [mixer]);
}

/** Draws a show inside `cell`, and plays its sound. */
export function useShow(show: Show, cell: RefObject<HTMLElement | null>): BattleScene {
  const app = useApp();
  const stage = useStage();
  const scene = useMemo(
    () => new BattleScene(stage, app.settings, show, outfitOf(app.saves.save)),
    [app, stage, show],
  );
  useFraming(cell, BATTLE_BOUNDS);
  useBattleMusic(show);
  useLayoutEffect(() => {
    const stopReacting = show.events.on((event) => {
      scene.react(event);
      giveFeedback(app, event);
    });
    return () => {
      stopReacting();
      scene.dispose();
    };
  }, [app, show, scene]);

  useFrame('animate', ({ seconds }) => {
    const { isRunning, speed, blend } = show.playback;
    scene.forcesHitbox = app.showsDebug.peek();
    scene.draw(isRunning ? seconds * speed : 0, blend);
  });
  return scene;
}
