import { createContext, Fragment } from 'preact';
import { useContext } from 'preact/hooks';
import { type ActionSet, MENU_ACTIONS } from '../engine/input/actions';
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

/** The main game's controls, whose Attack its menus also name. The Realms have buttons of their own. */
export const AttackHelp = createContext<HelpActions | undefined>(undefined);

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
    // It takes several times the work of the others, and is seldom shown in a fight.
    get move() {
      return prompts.movement(set);
    },
    confirm: prompts.action(set, confirm),
    back: prompts.action(set, back),
  };
}

/** Confirm and Attack share an entry for as long as they share a control. */
function confirmEntries(confirm: string, attack: string | null): Record<string, string> {
  if (attack === null) return { Confirm: confirm };
  return attack === confirm ? { 'Confirm/Attack': confirm } : { Confirm: confirm, Attack: attack };
}

export function HelpLine({ actions }: { actions?: HelpActions }) {
  const { input, mixer } = useApp();
  const { move, confirm, back } = useControlLabels(actions);
  const inMenus = useContext(AttackHelp);
  const attacking = actions ?? inMenus;
  const { confirm: attack } = useControlLabels(attacking);
  const entries = { Move: move, ...confirmEntries(confirm, attacking ? attack : null), Back: back };
  const needsGesture = mixer.state.value === 'waiting';
  if (input.device.value === 'touch' && !actions) {
    return <p class="help">Tap to choose.{needsGesture && ' Tap once for audio.'}</p>;
  }
  return (
    <p class="help">
      {Object.entries(entries).map(([name, control], place) => (
        <Fragment key={name}>
          {place > 0 && <Dot />}
          <span>
            {name}: <kbd>{control}</kbd>
          </span>
        </Fragment>
      ))}
      {needsGesture && (
        <>
          <Dot />
          <span>Click once for audio.</span>
        </>
      )}
    </p>
  );
}
