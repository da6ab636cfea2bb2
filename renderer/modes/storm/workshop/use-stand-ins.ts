import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../../ui/app';
import type { World } from '../scene/world';
import { castOf } from './casting';

/** Gives the world the player's characters, and says once it has. One that is lost is left out. */
export function useStandIns(world: World): boolean {
  const { host, settings, report } = useApp();
  const [cast] = useState(() => [...castOf(settings.value)]);
  const [isReady, setReady] = useState(cast.length === 0);
  useEffect(() => {
    let isWanted = true;
    const load = async ([kitId, name]: [string, string]) => {
      const bytes = await host.readImport('character', name);
      const { loadStandIn } = await import('./stand-in');
      const standIn = await loadStandIn(bytes, kitId, settings.value.characters[name]);
      if (isWanted) world.setStandIn(kitId, standIn);
    };
    Promise.all(cast.map((role) => load(role).catch(report))).then(() => setReady(true));
    return () => {
      isWanted = false;
    };
  }, [world]);
  return isReady;
}
