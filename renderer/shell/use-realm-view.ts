import { useLayoutEffect, useMemo } from 'preact/hooks';
import { MENU_THEME } from '../engine/audio/menu-theme';
import type { View } from '../engine/graphics/view';
import { useApp, useGraphics } from '../ui/app';

/** Puts a realm's own scene on the screen. On leaving, it gives back the GPU and the menu's sound. */
export function useRealmView<Realm extends View & { dispose(): void }>(create: () => Realm): Realm {
  const { mixer } = useApp();
  const graphics = useGraphics();
  const realmView = useMemo(create, [graphics]);
  useLayoutEffect(() => {
    graphics.realmView = realmView;
    return () => {
      graphics.realmView = null;
      realmView.dispose();
      mixer.setWind(0);
      mixer.setMusic({ theme: MENU_THEME, isLayered: false });
    };
  }, [graphics, realmView]);
  return realmView;
}
