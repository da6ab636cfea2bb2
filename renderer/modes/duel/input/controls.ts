import { BUTTON } from '../../../../game/duel/technique';
import { type ActionSet, MOVE_ACTIONS } from '../../../engine/input/actions';
import type { Controls } from '../../../ui/fight/controls-line';
import type { HelpActions } from '../../../ui/help-line';

export const DUEL_ACTIONS: ActionSet = {
  id: 'duel',
  label: 'Duel',
  actions: [
    ...MOVE_ACTIONS,
    { id: 'strike', label: 'Strike', keys: ['KeyJ', 'Space'], pad: ['west'], bit: BUTTON.strike },
    { id: 'kick', label: 'Kick', keys: ['KeyK'], pad: ['south'], bit: BUTTON.kick },
    { id: 'ranged', label: 'Ranged', keys: ['KeyL'], pad: ['north'], bit: BUTTON.ranged },
    {
      id: 'shadow',
      label: 'Shadow',
      keys: ['KeyI', 'KeyE'],
      pad: ['east', 'rightBumper'],
      bit: BUTTON.shadow,
    },
    { id: 'reset', label: 'Reset the dojo', keys: ['KeyR'], pad: ['select'] },
    { id: 'pause', label: 'Pause', keys: ['Escape'], pad: ['start'] },
  ],
};

export const DUEL_HELP: HelpActions = { set: DUEL_ACTIONS, confirm: 'strike', back: 'pause' };

export const BUTTON_LABELS = { kick: 'Kick', strike: 'Strike', shadow: 'Shadow', ranged: 'Ranged' };

export const DUEL_CONTROLS: Controls = { actions: DUEL_ACTIONS, labels: BUTTON_LABELS };
