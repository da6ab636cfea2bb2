import type { ComponentChildren } from 'preact';
import type { ActionSet } from '../../engine/input/actions';
import type { Source } from '../../engine/input/input';
import { deviceOf } from '../../engine/input/seats';
import { useApp } from '../app';

/** A mode's controls, as one player has them. */
export interface Controls {
  readonly actions: ActionSet;
  /** What its buttons are called, by action. On a touch screen, that is all their name. */
  readonly labels: Readonly<Partial<Record<string, string>>>;
  /** Without one, the device in use. */
  readonly source?: Source;
}

const TOUCH_NAMES: Controls['labels'] = { move: 'the stick', pause: 'Pause' };

/** Names an action's control, or "move". */
export function useControlName({
  actions,
  labels,
  source,
}: Controls): (actionId: string) => string {
  const { input, prompts: shared } = useApp();
  const prompts = source ? shared.forDevice(deviceOf(source)) : shared;
  const isTouch = !source && input.device.value === 'touch';
  return (actionId) =>
    (isTouch && (labels[actionId] ?? TOUCH_NAMES[actionId])) ||
    (actionId === 'move' ? prompts.movement(actions) : prompts.action(actions, actionId));
}

interface ControlsLineProps {
  controls: Controls;
  actionIds: readonly string[];
  class?: string;
  /** Marks a button that is spent, or that has become of use. */
  stateOf?(actionId: string): 'spent' | 'lit' | undefined;
  /** More prompts for the same line. */
  children?: ComponentChildren;
}

/** Each button's control and what it does. */
export function ControlsLine({
  controls,
  actionIds,
  stateOf,
  children,
  ...line
}: ControlsLineProps) {
  const nameOf = useControlName(controls);
  return (
    <p {...line}>
      {actionIds.map((actionId) => (
        <span key={actionId} class={stateOf?.(actionId)}>
          <kbd>{nameOf(actionId)}</kbd> {controls.labels[actionId]}
        </span>
      ))}
      {children}
    </p>
  );
}
