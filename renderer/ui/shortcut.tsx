import { type ActionSet, MENU_ACTIONS } from '../engine/input/actions';
import { useApp } from './app';

/** An action's control, on the device in use. Touch has none, nor has an action that lost its own. */
export function Shortcut({ action, set = MENU_ACTIONS }: { action: string; set?: ActionSet }) {
  const { input, prompts } = useApp();
  if (input.device.value === 'touch' || !prompts.reaches(set, action)) return null;
  return <kbd class="shortcut">{prompts.action(set, action)}</kbd>;
}
