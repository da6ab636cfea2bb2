import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ren } from '../../../game/storm/content/fighters/ren';
import type { Kit } from '../../../game/storm/kit';
import type { MapId } from '../../../game/storm/match';
import { useApp } from '../../ui/app';
import { useFrame } from '../../ui/hooks';
import { DUSK, LIGHTS } from '../places/lights';
import type { Shot } from '../scene/fight-camera';
import { LineUp, type Standing } from '../scene/line-up';
import type { World } from '../scene/world';
import { STORM_THEMES, WINDS } from '../sound/themes';

const SPACING_METRES = 1.55;
const PORTRAIT: Shot = { from: [-1.6, 1.1, 6.4], to: [1, 2, -2] };
const VIGIL: Standing = { kit: ren, at: [1.5, 0, 1.7], yaw: -1.2, state: 'chosen' };

/** What stands behind a menu. With no `roster`, it is Ren alone. */
export interface Setting {
  readonly map: MapId;
  readonly isDusk?: boolean;
  readonly roster?: readonly { readonly kit: Kit; readonly state: Standing['state'] }[];
}

function shotOf({ roster }: Setting, aspect: number): Shot {
  if (!roster) return aspect < 1 ? { from: [1.3, 1.2, 6], to: [1.1, 2.6, -2] } : PORTRAIT;
  const chosen = Math.max(
    0,
    roster.findIndex(({ state }) => state === 'chosen'),
  );
  // A narrow window cannot hold them all, so it follows the chosen one.
  const x = (chosen - (roster.length - 1) / 2) * SPACING_METRES * (aspect < 1.3 ? 1 : 0.04);
  return { from: [x, 1.5, 5 + roster.length * 0.55], to: [x, 0.85, 0] };
}

/** The scene and the sound behind Storm's menus. */
export function Tableau({ world, setting }: { world: World; setting: Setting }) {
  const { settings, mixer } = useApp();
  const lineUp = useMemo(() => new LineUp(world), [world]);
  const { map, isDusk, roster } = setting;
  useLayoutEffect(() => () => lineUp.dispose(), [lineUp]);
  useLayoutEffect(() => {
    world.goTo(map, isDusk ? DUSK : LIGHTS[map][0]);
    mixer.setMusic({ theme: STORM_THEMES[map], isLayered: false });
    mixer.setWind(WINDS[map]);
  }, [world, map, isDusk]);
  useLayoutEffect(() => {
    const inRow = roster?.map((each, index): Standing => {
      const x = (index - (roster.length - 1) / 2) * SPACING_METRES;
      return { ...each, at: [x, 0, 1], yaw: -0.3 - x * 0.08 };
    });
    lineUp.arrange(inRow ?? [VIGIL]);
  }, [lineUp, roster]);
  useFrame('animate', ({ seconds }) =>
    lineUp.draw(shotOf(setting, world.camera.aspect), seconds, !settings.reducesMotion),
  );
  return null;
}
