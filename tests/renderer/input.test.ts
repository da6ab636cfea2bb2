import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../game/core/input-frame';
import { MENU_ACTIONS } from '../../renderer/engine/input/actions';
import {
  controlsOf,
  menuRivalOf,
  rebind,
  resetBindings,
} from '../../renderer/engine/input/bindings';
import { Prompts } from '../../renderer/engine/input/prompts';
import { JOURNEY_ACTIONS } from '../../renderer/modes/journey/input/controls';
import { RUN_ACTIONS } from '../../renderer/modes/run/input/controls';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';
import { inputRig } from '../support/input-rig';

describe('the keyboard', () => {
  it('counts a tap shorter than a frame, once', () => {
    const { input, down, up } = inputRig();
    for (const code of ['Space', 'KeyD']) {
      down(code);
      up(code);
    }
    expect([input.takeFrame(), input.takeFrame()]).toMatchObject([
      { x: 127, pressed: 1 },
      NO_INPUT,
    ]);
  });

  it('does not take auto-repeat for a press, or let it scroll', () => {
    const { input, down } = inputRig();
    down('Space');
    input.takeFrame();
    expect(down('Space', { repeat: true }).defaultPrevented).toBe(true);
    expect(input.takeFrame()).toMatchObject({ held: 1, pressed: 0 });
  });

  it('moves by position on AZERTY, and prompts with its labels', () => {
    const { input, settings, down, up } = inputRig();
    down('KeyW', { key: 'z' });
    down('KeyA', { key: 'q' });
    expect(input.takeFrame()).toMatchObject({ x: -127, y: 127 });
    up('KeyW');
    expect(new Prompts(input, settings).movement(RUN_ACTIONS)).toBe('ZQSD/Arrows');
  });

  it('keeps Tab from leaving a fight, and lets it walk a menu', () => {
    const { input, down, up } = inputRig();
    expect(down('Tab').defaultPrevented).toBe(true);
    up('Tab');
    input.addScope({ actions: RUN_ACTIONS, allowsTab: true, onAction() {} });
    expect(down('Tab').defaultPrevented).toBe(false);
  });

  it('leaves no key stuck after losing focus', () => {
    const { input, down, send, interruptions } = inputRig();
    down('KeyD');
    send('blur');
    send('focus');
    expect([input.takeFrame(), interruptions]).toEqual([NO_INPUT, ['focus']]);
  });

  it.each([{ target: { matches: () => true } }, { ctrlKey: true }, { altKey: true }])(
    'ignores typing and shortcuts (%#)',
    (fields) => {
      const { down, actions } = inputRig();
      expect([down('Enter', fields).defaultPrevented, actions]).toEqual([false, []]);
    },
  );
});

describe('the menus’ controls', () => {
  it.each([
    ['pace', 'south', 'confirm'],
    ['pace', 'start', 'settings'],
    ['pace', 'select', undefined],
    ['pause', 'east', undefined],
    ['pause', 'dpadUp', 'up'],
  ])('come before Journey’s %s on %s: %s', (id, control, rival) => {
    const action = JOURNEY_ACTIONS.actions.find((each) => each.id === id);
    const change = { kind: 'padBindings', set: JOURNEY_ACTIONS, action, slot: 0, control };
    expect(menuRivalOf(DEFAULT_SETTINGS, change)?.id).toBe(rival);
  });

  it('keep a key that was bound before Settings had it, and do not offer it for Settings', () => {
    const reaches = (keyBindings) => {
      const { input, settings } = inputRig({ keyBindings });
      return new Prompts(input, settings).reaches(MENU_ACTIONS, 'settings');
    };
    expect([reaches({}), reaches({ 'menu.confirm': ['KeyO'] })]).toEqual([true, false]);
  });
});

describe('a gamepad', () => {
  it.each([
    [0.15, 0, 20, 0],
    [0.14, 0.14, 20, 0],
    [0.6, 0, 20, 64],
    [1, 0, 20, 127],
    [0.3, 0, 35, 0],
  ])('tilted %f, %f with a dead zone of %i steers by %i', (x, y, deadZone, expected) => {
    const { input, setPad } = inputRig({ deadZone });
    setPad({ axes: [x, y, 0, 0] });
    expect(Math.abs(input.takeFrame().x - expected)).toBeLessThanOrEqual(expected && 1);
  });

  it('steers by D-pad too', () => {
    const { input, setPad } = inputRig();
    setPad({ pressed: [12, 14] });
    expect(input.takeFrame()).toMatchObject({ x: -127, y: 127 });
  });

  it('presses once for a wavering stick, then repeats after a delay', () => {
    const { setPad, poll, actions } = inputRig();
    for (const y of [0.65, 0.55, 0.65, 1]) setPad({ axes: [0, y, 0, 0] });
    expect(actions).toEqual(['down']);
    for (let frame = 0; frame < 30; frame++) poll();
    expect(actions).toEqual(['down', 'down', 'down']);
  });

  it('does not take a stalled frame for a held direction', () => {
    const { setPad, poll, down, actions } = inputRig();
    down('KeyS');
    poll(2000);
    setPad({ axes: [0, -1, 0, 0] });
    poll(2000);
    expect(actions).toEqual(['down', 'up']);
  });

  it('interrupts when unplugged, and works again in another slot', () => {
    const { input, setPad, unplug, interruptions } = inputRig();
    setPad({ axes: [1, 0, 0, 0] });
    unplug(0);
    expect([input.takeFrame(), interruptions]).toEqual([NO_INPUT, ['pad']]);
    setPad({ index: 2, pressed: [0] });
    expect(input.takeFrame().pressed).toBe(1);
  });

  it('does not interrupt when an idle one is unplugged', () => {
    const { setPad, unplug, interruptions } = inputRig();
    setPad({ index: 0 });
    setPad({ index: 1, pressed: [0] });
    unplug(0);
    expect(interruptions).toEqual([]);
  });

  it('is ignored while the window has no focus', () => {
    const { input, setPad, send } = inputRig();
    send('blur');
    setPad({ axes: [1, 0, 0, 0], pressed: [0] });
    expect(input.takeFrame()).toEqual(NO_INPUT);
  });

  it.each([
    ['Xbox Wireless Controller', 'A'],
    ['Wireless Controller (Vendor: 054c)', '✕'],
    ['Pro Controller (Vendor: 057e)', 'B'],
  ])('called %s is prompted with %s, until a key is pressed', (id, label) => {
    const { input, settings, setPad, down } = inputRig();
    const prompts = new Prompts(input, settings);
    setPad({ id, pressed: [0] });
    expect([prompts.action(RUN_ACTIONS, 'act'), prompts.movement(RUN_ACTIONS)]).toEqual([
      label,
      'Stick/D-pad',
    ]);
    down('KeyW');
    expect(prompts.action(RUN_ACTIONS, 'act')).toBe('Space');
  });

  it('without the standard mapping reports its hat and triggers, then plays by its layout', () => {
    const { input, settings, setPad } = inputRig();
    const sources = [];
    const hold = (trigger, hat) => setPad({ id: 'Odd', mapping: '', axes: [0, 0, trigger, hat] });
    input.unknownPadPressed.on(({ source }) => sources.push(source));
    for (const [trigger, hat] of [
      [-1, 9 / 7],
      [-1, -1],
      [-1, -3 / 7],
      [1, 9 / 7],
      [-1, 9 / 7],
    ])
      hold(trigger, hat);
    expect(sources).toEqual(['hat:3:up', 'hat:3:right', 'axis:2:+']);

    settings.value.padLayouts = {
      Odd: { stickUp: sources[0], stickRight: sources[1], south: sources[2] },
    };
    hold(1, 9 / 7);
    expect(input.takeFrame().pressed, 'the press that ended the set-up').toBe(0);
    hold(-1, 9 / 7);
    hold(1, -5 / 7);
    expect(input.takeFrame()).toEqual({ x: 90, y: 90, held: 1, pressed: 1 });
  });
});

describe('rebinding', () => {
  const action = (id) => RUN_ACTIONS.actions.find((each) => each.id === id);
  const bind = (id, slot, control) =>
    rebind(DEFAULT_SETTINGS, {
      kind: 'keyBindings',
      set: RUN_ACTIONS,
      action: action(id),
      slot,
      control,
    });
  const keysOf = (changes, id) =>
    controlsOf({ ...DEFAULT_SETTINGS, ...changes }, 'keyBindings', RUN_ACTIONS, action(id));

  it('moves an action to the new key', () => {
    const { down, actions } = inputRig(bind('act', 0, 'KeyJ'));
    down('Space');
    down('KeyJ');
    expect(actions).toEqual(['act']);
  });

  it('swaps with the action that had the key', () => {
    const changes = bind('act', 0, 'KeyW');
    expect([keysOf(changes, 'act'), keysOf(changes, 'up')]).toEqual([
      ['KeyW', 'Enter'],
      ['Space', 'ArrowUp'],
    ]);
  });

  it('never leaves an action without a key', () => {
    const oneKeyed = { ...DEFAULT_SETTINGS, keyBindings: { 'run.act': ['Space'] } };
    expect(
      rebind(oneKeyed, {
        kind: 'keyBindings',
        set: RUN_ACTIONS,
        action: action('pause'),
        slot: 1,
        control: 'Space',
      }),
    ).toBeNull();
    expect(keysOf({ keyBindings: { 'run.act': ['no such key'] } }, 'act')).toEqual([
      'Space',
      'Enter',
    ]);
  });

  it('resets one set and leaves the others', () => {
    const keyBindings = { 'run.act': ['KeyJ'], 'menu.back': ['KeyK'] };
    expect(resetBindings({ keyBindings }, 'keyBindings', RUN_ACTIONS)).toEqual({
      keyBindings: { 'menu.back': ['KeyK'] },
    });
  });
});
