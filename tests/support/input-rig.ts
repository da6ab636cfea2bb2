import { Input } from '../../renderer/engine/input/input';
import { RUN_ACTIONS } from '../../renderer/modes/run/input/controls';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';

function gamepadOf({
  index = 0,
  id = 'Xbox',
  mapping = 'standard',
  axes = [0, 0, 0, 0],
  pressed = [],
}) {
  const buttons = Array.from({ length: 17 }, (_, at) => ({
    pressed: pressed.includes(at),
    value: 0,
  }));
  return { index, id, mapping, axes, buttons, connected: true };
}

/** The real input layer on a stand-in window, with Run's actions in force. */
export function inputRig(changes = {}) {
  const target = new EventTarget();
  const settings = { value: { ...DEFAULT_SETTINGS, ...changes } };
  const slots = [null, null, null, null];
  const input = new Input(target, () => slots, settings);
  const actions = [];
  const interruptions = [];

  input.addScope({ actions: RUN_ACTIONS, onAction: (id) => actions.push(id) });
  input.interrupted.on((cause) => interruptions.push(cause));

  const send = (type, fields = {}) => {
    const event = new Event(type, { cancelable: true });
    for (const [name, value] of Object.entries(fields))
      Object.defineProperty(event, name, { value });
    target.dispatchEvent(event);
    return event;
  };
  const poll = (milliseconds = 16) => input.poll(milliseconds / 1000);
  return {
    input,
    settings,
    actions,
    interruptions,
    send,
    poll,
    down: (code, fields = {}) => send('keydown', { code, ...fields }),
    up: (code) => send('keyup', { code }),
    /** Several pads change in the same frame. */
    setPad(...pads) {
      for (const pad of pads.map(gamepadOf)) slots[pad.index] = pad;
      poll();
    },
    unplug(index) {
      slots[index] = null;
      poll();
    },
  };
}
