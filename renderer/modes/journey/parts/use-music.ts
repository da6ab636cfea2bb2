import { useLayoutEffect } from 'preact/hooks';
import { useApp } from '../../../ui/app';
import { JOURNEY_CUES } from '../sound/cues';
import { JOURNEY_THEMES } from '../sound/themes';

export function useMusic(name: keyof typeof JOURNEY_THEMES, isLayered = false): void {
  const { mixer } = useApp();
  useLayoutEffect(() => mixer.prepare(JOURNEY_CUES), [mixer]);
  useLayoutEffect(
    () => mixer.setMusic({ theme: JOURNEY_THEMES[name], isLayered }),
    [name, isLayered],
  );
}
