import type { PadControl } from './pad-layout';

export interface Action {
  readonly id: string;
  readonly label: string;
  /** Physical keys, as `KeyboardEvent.code` names them. */
  readonly keys: readonly string[];
  readonly pad: readonly PadControl[];
  /** Its bit in an input frame, if the simulation hears of it. */
  readonly bit?: number;
}

/** What the controls mean in menus, or in one mode. */
export interface ActionSet {
  readonly id: string;
  readonly label: string;
  readonly actions: readonly Action[];
  /** The mouse's buttons count as the keys "MouseLeft" and "MouseRight". */
  readonly usesMouse?: boolean;
  /** Its actions are shortcuts within menus, and hear only what the menus have no use for. */
  readonly sharesMenus?: boolean;
}

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function isDirection(actionId: string): actionId is Direction {
  return DIRECTIONS.some((direction) => direction === actionId);
}

export const MOVE_ACTIONS: readonly Action[] = [
  { id: 'up', label: 'Up', keys: ['KeyW', 'ArrowUp'], pad: ['stickUp', 'dpadUp'] },
  { id: 'left', label: 'Left', keys: ['KeyA', 'ArrowLeft'], pad: ['stickLeft', 'dpadLeft'] },
  { id: 'down', label: 'Down', keys: ['KeyS', 'ArrowDown'], pad: ['stickDown', 'dpadDown'] },
  { id: 'right', label: 'Right', keys: ['KeyD', 'ArrowRight'], pad: ['stickRight', 'dpadRight'] },
];

export const AIM_ACTIONS: readonly Action[] = [
  { id: 'aimUp', label: 'Aim up', keys: ['Numpad8'], pad: ['aimUp'] },
  { id: 'aimLeft', label: 'Aim left', keys: ['Numpad4'], pad: ['aimLeft'] },
  { id: 'aimDown', label: 'Aim down', keys: ['Numpad2'], pad: ['aimDown'] },
  { id: 'aimRight', label: 'Aim right', keys: ['Numpad6'], pad: ['aimRight'] },
];

export const MENU_ACTIONS: ActionSet = {
  id: 'menu',
  label: 'Menus',
  actions: [
    ...MOVE_ACTIONS,
    { id: 'confirm', label: 'Confirm', keys: ['Space', 'Enter'], pad: ['south'] },
    { id: 'back', label: 'Back', keys: ['Escape'], pad: ['east'] },
    { id: 'settings', label: 'Settings', keys: ['KeyO'], pad: ['start'] },
    { id: 'previousTab', label: 'Previous tab', keys: ['KeyQ'], pad: ['leftBumper'] },
    { id: 'nextTab', label: 'Next tab', keys: ['KeyE'], pad: ['rightBumper'] },
  ],
};
