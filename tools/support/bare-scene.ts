// Runs in a page: a battle's scene with none of the app around it.

import { NO_INPUT } from '../../game/core/input-frame';
import { SKINS, TRAILS } from '../../game/run/content/wardrobe';
import type { Fight } from '../../game/run/fight';
import { infoOf, renderStateOf } from '../../game/run/simulation/render-state';
import { Playback } from '../../renderer/engine/fight/playback';
import { Graphics } from '../../renderer/engine/graphics/graphics';
import type { Tier } from '../../renderer/engine/graphics/quality';
import { FightScene } from '../../renderer/modes/run/scene/fight-scene';
import { FightView } from '../../renderer/modes/run/scene/fight-view';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';

export const BARE_COMFORT = {
  value: { ...DEFAULT_SETTINGS, quality: 'low' as const },
  reducesMotion: false,
};

function fullWindowCanvas(): HTMLCanvasElement {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  return canvas;
}

export function bareGraphics(quality: Tier = 'low'): Graphics {
  return new Graphics(fullWindowCanvas(), {
    ...BARE_COMFORT,
    value: { ...DEFAULT_SETTINGS, quality },
  });
}

export function bareScene(
  graphics: Graphics,
  fight: Fight,
): { show: FightView; scene: FightScene } {
  const idle = new Playback(
    () => NO_INPUT,
    () => {},
  );
  const show = new FightView(infoOf(fight), renderStateOf(fight), fight.state.bullets, idle);
  return {
    show,
    scene: new FightScene(graphics, BARE_COMFORT, show, { skin: SKINS[0], trail: TRAILS[0] }),
  };
}
