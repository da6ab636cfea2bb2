import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type ActionSet, MENU_ACTIONS } from '../input/actions';
import { useApp } from './app';
import { Dot } from './icon';

/** Which actions of a set stand for Confirm and Back. */
export interface HelpActions {
  readonly set: ActionSet;
  readonly confirm: string;
  readonly back: string;
}

const MENU_HELP: HelpActions = { set: MENU_ACTIONS, confirm: 'confirm', back: 'back' };
const TOUCH_LABELS = { move: 'Stick', confirm: 'ACT', back: 'Pause' };

const ATTACKING_CONFIRM = 'Confirm/Attack';

/** The main game attacks with the menus' Confirm. The Realms have buttons of their own. */
export const ConfirmName = createContext(ATTACKING_CONFIRM);

/** The names of the three main controls, on the device in use. */
export function useControlLabels({
  set,
  confirm,
  back,
}: HelpActions = MENU_HELP): typeof TOUCH_LABELS {
  const { input, prompts } = useApp();
  if (input.device.value === 'touch')
    return set === MENU_ACTIONS ? { ...TOUCH_LABELS, confirm: 'Tap' } : TOUCH_LABELS;
  return {
    move: prompts.movement(set),
    confirm: prompts.action(set, confirm),
    back: prompts.action(set, back),
  };
}

export function HelpLine({ actions }: { actions?: HelpActions }) {
  const { input, mixer } = useApp();
  const { move, confirm, back } = useControlLabels(actions);
  const inMenus = useContext(ConfirmName);
  const confirmName = actions ? ATTACKING_CONFIRM : inMenus;
  const needsGesture = mixer.state.value === 'waiting';
  if (input.device.value === 'touch' && !actions) {
    return <p class="help">Tap to choose.{needsGesture && ' Tap once for audio.'}</p>;
  }
  return (
    <p class="help">
      <span>
        Move: <kbd>{move}</kbd>
      </span>
      <Dot />
      <span>
        {confirmName}: <kbd>{confirm}</kbd>
      </span>
      <Dot />
      <span>
        Back: <kbd>{back}</kbd>
      </span>
      {needsGesture && (
        <>
          <Dot />
          <span>Click once for audio.</span>
        </>
      )}
    </p>
  );
}
