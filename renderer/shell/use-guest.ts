import { useLayoutEffect, useMemo } from 'preact/hooks';
import { MENU_THEME } from '../engine/audio/menu-theme';
import type { View } from '../engine/graphics/view';
import { useApp, useStage } from '../ui/app';

/** Puts a realm's own scene on the stage. On leaving, it gives back the GPU and the menu's sound. */
export function useGuest<Guest extends View & { dispose(): void }>(create: () => Guest): Guest {
  const { mixer } = useApp();
  const stage = useStage();
  const guest = useMemo(create, [stage]);
  useLayoutEffect(() => {
    stage.guest = guest;
    return () => {
      stage.guest = null;
      guest.dispose();
      mixer.setWind(0);
      mixer.setMusic({ theme: MENU_THEME, isLayered: false });
    };
  }, [stage, guest]);
  return guest;
}
