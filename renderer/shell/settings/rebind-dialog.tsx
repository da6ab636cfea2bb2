import { useLayoutEffect, useState } from 'preact/hooks';
import {
  actionsUsing,
  isBindable,
  menuRivalOf,
  type Rebinding,
  rebind,
} from '../../engine/input/bindings';
import type { Press } from '../../engine/input/input';
import { useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { useLatest } from '../../ui/hooks';

/** Esc cancels, except for the actions that it belongs on. */
const ESCAPE_ACTIONS = ['back', 'pause'];
/** Every pad button can be bound, so none can mean "cancel". Waiting does. */
const LISTEN_SECONDS = 6;

export type Slot = Omit<Rebinding, 'control'>;

function Listener({
  slot,
  onControl,
  onClose,
}: {
  slot: Slot;
  onControl(control: string): void;
  onClose(): void;
}) {
  const { input } = useApp();
  const [secondsLeft, setSecondsLeft] = useState(LISTEN_SECONDS);
  const capture = useLatest(({ kind, control }: Press) => {
    const isEscaping = control === 'Escape' && !ESCAPE_ACTIONS.includes(slot.action.id);
    if (kind !== slot.kind || isEscaping) onClose();
    else if (isBindable(kind, control)) onControl(control);
  });
  useLayoutEffect(
    () =>
      input.addScope({
        actions: slot.set,
        modal: true,
        onAction() {},
        capture: (press) => capture.current(press),
      }),
    [input, slot],
  );
  useLayoutEffect(() => {
    const timer = setTimeout(
      () => (secondsLeft > 1 ? setSecondsLeft(secondsLeft - 1) : onClose()),
      1000,
    );
    return () => clearTimeout(timer);
  }, [secondsLeft]);
  return (
    <Dialog
      title={`${slot.set.label}: ${slot.action.label}`}
      choices={[{ label: 'Cancel', run: onClose }]}
    >
      <p class="dialog-request">Press a {slot.kind === 'keyBindings' ? 'key' : 'gamepad button'}</p>
      <p>Or wait {secondsLeft}s to leave it as it is.</p>
    </Dialog>
  );
}

/** Listens for a control, and shows the conflict if another action has it. */
export function RebindDialog({ slot, onClose }: { slot: Slot; onClose(): void }) {
  const { settings, prompts } = useApp();
  const [contested, setContested] = useState<string | null>(null);
  const rivalsFor = (control: string) =>
    actionsUsing(settings.value, slot.kind, slot.set, control).filter(
      (other) => other !== slot.action,
    );
  const menuRivalFor = (control: string) => menuRivalOf(settings.value, { ...slot, control });
  const apply = (control: string) => {
    settings.change(rebind(settings.value, { ...slot, control }) ?? {});
    onClose();
  };

  if (contested === null) {
    const onControl = (control: string) =>
      rivalsFor(control).length > 0 || menuRivalFor(control)
        ? setContested(control)
        : apply(control);
    return <Listener slot={slot} onControl={onControl} onClose={onClose} />;
  }
  const title = `${prompts.control(contested)} is already used`;
  const menuRival = menuRivalFor(contested);
  if (menuRival) {
    return (
      <Dialog title={title} choices={[{ label: 'Cancel', run: onClose }]}>
        <p>
          {slot.set.label} is played with the menus’ controls, where it is {menuRival.label}.
        </p>
      </Dialog>
    );
  }
  const rivals = rivalsFor(contested)
    .map(({ label }) => label)
    .join(' and ');
  const canSwap = rebind(settings.value, { ...slot, control: contested }) !== null;
  const swap = canSwap ? [{ label: 'Swap', run: () => apply(contested) }] : [];
  return (
    <Dialog title={title} choices={[{ label: 'Cancel', run: onClose }, ...swap]}>
      <p>
        It is bound to {rivals}
        {canSwap
          ? '. Swapping gives that action what was in this slot.'
          : ', which would be left with nothing. Give that action another first.'}
      </p>
    </Dialog>
  );
}
