import { BUTTON } from '../../../../game/run/fight';
import { type ActionSet, MOVE_ACTIONS } from '../../../engine/input/actions';
import type { HelpActions } from '../../../ui/help-line';

export const RUN_ACTIONS: ActionSet = {
  id: 'run',
  label: 'Run',
  actions: [
    ...MOVE_ACTIONS,
    {
      id: 'act',
      label: 'Attack and special',
      keys: ['Space', 'Enter'],
      pad: ['south'],
      bit: BUTTON.act,
    },
    {
      id: 'focus',
      label: 'Focus',
      keys: ['ShiftLeft', 'ShiftRight'],
      pad: ['leftBumper', 'rightBumper'],
      bit: BUTTON.focus,
    },
    { id: 'pause', label: 'Pause', keys: ['Escape'], pad: ['start', 'east'] },
  ],
};

export const RUN_HELP: HelpActions = { set: RUN_ACTIONS, confirm: 'act', back: 'pause' };
