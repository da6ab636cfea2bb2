import { actionsUsing } from '../../input/bindings';
import type { Press } from '../../input/input';
import { useApp } from '../../ui/app';
import { JOURNEY_ACTIONS } from '../controls';

/** For a menu's `onUnbound`. */
export function useShortcuts(handlers: Partial<Record<string, () => void>>) {
  const { settings } = useApp();
  return ({ kind, control }: Press) => {
    for (const { id } of actionsUsing(settings.value, kind, JOURNEY_ACTIONS, control))
      handlers[id]?.();
  };
}
