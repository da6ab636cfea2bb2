// Runs in a page: a battle's scene with none of the app around it.

import { NO_INPUT } from '../../game/core/input-frame';
import type { Battle } from '../../game/run/battle-state';
import { SKINS, TRAILS } from '../../game/run/content/wardrobe';
import { billOf, pictureOf } from '../../game/run/simulation/picture';
import { Playback } from '../../renderer/engine/fight/playback';
import type { Tier } from '../../renderer/engine/graphics/quality';
import { Stage } from '../../renderer/engine/graphics/stage';
import { BattleScene } from '../../renderer/modes/run/scene/battle-scene';
import { Show } from '../../renderer/modes/run/scene/show';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';

export const BARE_COMFORT = {
  value: { ...DEFAULT_SETTINGS, quality: 'low' as const },
  reducesMotion: false,
};

export function fullWindowCanvas(): HTMLCanvasElement {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  return canvas;
}

export function bareStage(quality: Tier = 'low'): Stage {
  return new Stage(fullWindowCanvas(), {
    ...BARE_COMFORT,
    value: { ...DEFAULT_SETTINGS, quality },
  });
}

export function bareScene(stage: Stage, battle: Battle): { show: Show; scene: BattleScene } {
  const idle = new Playback(
    () => NO_INPUT,
    () => {},
  );
  const show = new Show(billOf(battle), pictureOf(battle), battle.state.bullets, idle);
  return {
    show,
    scene: new BattleScene(stage, BARE_COMFORT, show, { skin: SKINS[0], trail: TRAILS[0] }),
  };
}
