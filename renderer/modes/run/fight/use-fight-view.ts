import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { outfitOf } from '../../../../game/run/progress/records';
import { MENU_THEME } from '../../../engine/audio/menu-theme';
import { useApp, useGraphics } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { FightScene } from '../scene/fight-scene';
import type { FightView } from '../scene/fight-view';
import { FIGHT_BOUNDS } from '../scene/layout';
import { useFraming } from '../scene/use-framing';
import { giveFeedback } from '../sound/feedback';
import { FIGHT_THEMES } from '../sound/themes';

function useFightMusic(view: FightView): void {
  const { mixer } = useApp();
  const theme = FIGHT_THEMES[view.info.enemy.faction];
  const isLayered = view.hud.value.phase === 2 || view.info.partner !== null;
  useLayoutEffect(() => mixer.setMusic({ theme, isLayered }), [mixer, theme, isLayered]);
  useLayoutEffect(() => () => mixer.setMusic({ theme: MENU_THEME, isLayered: false }), [mixer]);
}

/** Draws a show inside `cell`, and plays its sound. */
export function useFightView(view: FightView, cell: RefObject<HTMLElement | null>): FightScene {
  const app = useApp();
  const graphics = useGraphics();
  const scene = useMemo(
    () => new FightScene(graphics, app.settings, view, outfitOf(app.saves.save)),
    [app, graphics, view],
  );
  useFraming(cell, FIGHT_BOUNDS);
  useFightMusic(view);
  useLayoutEffect(() => {
    const stopReacting = view.events.on((event) => {
      scene.react(event);
      giveFeedback(app, event);
    });
    return () => {
      stopReacting();
      scene.dispose();
    };
  }, [app, view, scene]);

  useFrame('animate', ({ seconds }) => {
    const { playback } = view;
    scene.forcesHitbox = app.showsDebug.peek();
    scene.draw(playback.scaled(seconds), playback.blend);
  });
  return scene;
}
