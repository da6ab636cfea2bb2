import { actionsUsing } from '../../../engine/input/bindings';
import type { Press } from '../../../engine/input/input';
import { useApp } from '../../../ui/app';
import { JOURNEY_ACTIONS } from '../input/controls';

/** For a menu's `onUnbound`. */
export function useShortcuts(handlers: Partial<Record<string, () => void>>) {
  const { settings } = useApp();
  return ({ kind, control }: Press) => {
    for (const { id } of actionsUsing(settings.value, kind, JOURNEY_ACTIONS, control))
      handlers[id]?.();
  };
}
