import type { ActionSet } from '../../../engine/input/actions';

/** Journey is played with the menus' controls. These are its shortcuts. */
export const JOURNEY_ACTIONS: ActionSet = {
  id: 'journey',
  label: 'Journey',
  sharesMenus: true,
  actions: [
    { id: 'pace', label: 'Battle speed', keys: ['KeyF'], pad: ['north'] },
    { id: 'log', label: 'Battle log', keys: ['KeyL'], pad: ['west'] },
    { id: 'pause', label: 'Pause', keys: ['Escape'], pad: ['start'] },
  ],
};
