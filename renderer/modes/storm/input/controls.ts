import { BUTTON } from '../../../../game/storm/input';
import { type ActionSet, AIM_ACTIONS, MOVE_ACTIONS } from '../../../engine/input/actions';
import type { Controls } from '../../../ui/fight/controls-line';
import type { HelpActions } from '../../../ui/help-line';

export const STORM_ACTIONS: ActionSet = {
  id: 'storm',
  label: 'Storm',
  usesMouse: true,
  actions: [
    ...MOVE_ACTIONS,
    {
      id: 'light',
      label: 'Light attack',
      keys: ['KeyJ', 'MouseLeft'],
      pad: ['west'],
      bit: BUTTON.light,
    },
    {
      id: 'heavy',
      label: 'Heavy attack, draw a bow',
      keys: ['KeyK', 'MouseRight'],
      pad: ['north', 'rightTrigger'],
      bit: BUTTON.heavy,
    },
    {
      id: 'block',
      label: 'Block and parry',
      keys: ['KeyQ', 'KeyL'],
      pad: ['leftBumper'],
      bit: BUTTON.block,
    },
    {
      id: 'dodge',
      label: 'Dodge',
      keys: ['Space', 'ShiftLeft'],
      pad: ['south', 'east'],
      bit: BUTTON.dodge,
    },
    {
      id: 'ability',
      label: 'Ability',
      keys: ['KeyE', 'KeyI'],
      pad: ['rightBumper'],
      bit: BUTTON.ability,
    },
    ...AIM_ACTIONS,
    { id: 'pause', label: 'Pause', keys: ['Escape'], pad: ['start'] },
  ],
};

export const STORM_HELP: HelpActions = { set: STORM_ACTIONS, confirm: 'light', back: 'pause' };

/** The short names of the five buttons, on the touch controls and in the help line. */
export const BUTTON_LABELS = {
  heavy: 'Heavy',
  light: 'Light',
  block: 'Block',
  dodge: 'Dodge',
  ability: 'Ability',
};

export const STORM_CONTROLS: Controls = { actions: STORM_ACTIONS, labels: BUTTON_LABELS };
