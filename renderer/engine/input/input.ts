import { signal } from '@preact/signals';
import { type InputFrame, NO_INPUT, quantiseAxis } from '../../../game/core/input-frame';
import type { Point } from '../../../game/core/maths';
import { Emitter, type Unsubscribe } from '../../platform/emitter';
import type { Settings } from '../../platform/settings';
import { type Action, type ActionSet, type Direction, isDirection, MENU_ACTIONS } from './actions';
import { actionsUsing, type BindingKind, controlsOf } from './bindings';
import { type GamepadSource, Gamepads, layoutOf } from './gamepads';
import { Keyboard } from './keyboard';
import { Mouse } from './mouse';
import type { Pad } from './pad';
import { type PadControl, type PadFamily, padFamily } from './pad-layout';

const NO_TAPS: readonly string[] = [];
/** Presses on a device that nobody is playing with are never taken, and must not pile up. */
const TAP_LIMIT = 32;
const REPEAT_DELAY_SECONDS = 0.38;
const REPEAT_INTERVAL_SECONDS = 0.095;
/** A stall counts for no more than this towards a repeat, or a tap during one would move twice. */
const LONGEST_HOLD_STEP_SECONDS = 0.06;

export type Device = 'keyboard' | 'touch' | PadFamily;
export type Interruption = 'focus' | 'pad' | 'newPad' | 'dialog';

/** One player's device. The mouse and the touch controls go with the keyboard. */
export type Source = 'keyboard' | Pad;

export interface Press {
  readonly kind: BindingKind;
  readonly control: string;
}

/** A screen, dialog or fight that wants the controls. Only the topmost one has them. */
export interface InputScope {
  readonly actions: ActionSet;
  /** A modal scope stays above any plain one that is added later. */
  readonly modal?: boolean;
  /** Tab moves the page's focus only here. Elsewhere it would leave the window, and pause. */
  readonly allowsTab?: boolean;
  onAction(actionId: string): void;
  /** Hears of presses that are bound to none of its actions. */
  onUnbound?(press: Press): void;
  /** It has just become the topmost, or become so again. */
  onTop?(): void;
  /** Takes presses before they become actions, for rebinding. */
  capture?(press: Press): void;
}

/** Turns keys, pads and touch into actions for menus and into frames for a simulation. */
export class Input {
  /** The one last used; prompts follow it. */
  readonly device = signal<Device>('keyboard');
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly gamepads: Gamepads;
  readonly used = new Emitter();
  /** A key or a pad's button went down, and is about to do this action, if it has one. */
  readonly pressed = new Emitter<string | null>();
  readonly interrupted = new Emitter<Interruption>();
  /** A raw input went down on a pad whose layout is not known. */
  readonly unknownPadPressed = new Emitter<{ padId: string; source: string }>();
  /** The on-screen stick, no longer than 1. */
  touchStick: Point = { x: 0, y: 0 };
  /** The actions whose on-screen buttons are down. */
  readonly touched = new Set<string>();
  /** Where the latest press came from. */
  source: Source = 'keyboard';
  /** When the latest key or button went down, in ms. A slow machine hears of it much later. */
  pressedAt = 0;
  /** A pad's press has no time of its own, but came no sooner than the poll before. */
  polledAt = 0;

  private scopes: InputScope[] = [];
  /** Actions pressed since the last frame was taken, so that the briefest tap still counts. */
  private taps: { readonly source: Source; readonly actionId: string }[] = [];
  private repeat: { press: Press; actionId: string; wait: number } | null = null;
  private hasFocus = true;

  constructor(
    target: EventTarget,
    padSource: GamepadSource,
    private readonly settings: { readonly value: Settings },
  ) {
    this.gamepads = new Gamepads(padSource);
    this.keyboard = new Keyboard(target, {
      allowsTab: () => this.scopes.length === 0 || this.scopes.at(-1)?.allowsTab === true,
      onPress: (control, time) => {
        this.noteUse('keyboard');
        return this.press({ kind: 'keyBindings', control }, time);
      },
    });
    this.mouse = new Mouse(target, this.keyboard.held, {
      isWanted: () =>
        this.scopes.at(-1)?.actions.usesMouse === true && this.device.peek() !== 'touch',
      onPress: (control, time) => this.press({ kind: 'keyBindings', control }, time),
    });
    target.addEventListener('pointerdown', (event) => {
      this.noteUse((event as PointerEvent).pointerType === 'mouse' ? 'keyboard' : 'touch');
    });
    target.addEventListener('focus', () => {
      this.hasFocus = true;
    });
    target.addEventListener('blur', () => {
      this.hasFocus = false;
      this.interrupt('focus');
    });
  }

  /** Whether the controls are a fight's just now, and not a menu's. */
  get isInFight(): boolean {
    return (this.scopes.at(-1)?.actions ?? MENU_ACTIONS).id !== MENU_ACTIONS.id;
  }

  addScope(scope: InputScope): Unsubscribe {
    const all = [...this.scopes, scope];
    this.setScopes([...all.filter(({ modal }) => !modal), ...all.filter(({ modal }) => modal)]);
    return () => this.setScopes(this.scopes.filter((other) => other !== scope));
  }

  /** Call once a frame, before the simulation steps. */
  poll(elapsedSeconds: number): void {
    const { lostActive } = this.gamepads.poll(this.settings.value, elapsedSeconds);
    if (lostActive) this.interrupt('pad');
    for (const pad of this.hasFocus ? this.gamepads.connected : []) this.hearPad(pad);
    this.polledAt = performance.now();
    this.repeatDirection(Math.min(elapsedSeconds, LONGEST_HOLD_STEP_SECONDS));
  }

  /** Presses an action by name, for on-screen buttons. */
  trigger(actionId: string): void {
    this.taps.push({ source: this.source, actionId });
    this.scopes.at(-1)?.onAction(actionId);
  }

  /** The input for one tick, from one device or from any. Each press is in exactly one frame. */
  takeFrame(only?: Source): InputFrame {
    const set = this.scopes.at(-1)?.actions;
    if (!set) return NO_INPUT;
    const tapped = this.taps.length > 0 ? this.takeTaps(only) : NO_TAPS;
    const touch = only === undefined || only === 'keyboard' ? this.touchStick : { x: 0, y: 0 };
    const levels: Record<Direction, number> = { up: 0, down: 0, left: 0, right: 0 };
    let held = 0;
    let pressed = 0;
    for (const action of set.actions) {
      const wasTapped = tapped.includes(action.id);
      const level = this.measure(set, action, only) || Number(wasTapped);
      if (isDirection(action.id)) levels[action.id] = level;
      if (level > 0) held |= action.bit ?? 0;
      if (wasTapped) pressed |= action.bit ?? 0;
    }
    return {
      x: quantiseAxis(levels.right - levels.left + touch.x),
      y: quantiseAxis(levels.up - levels.down + touch.y),
      held,
      pressed,
    };
  }

  /** How far an action of the topmost scope is held, from 0 to 1. */
  levelOf(actionId: string, only?: Source): number {
    const set = this.scopes.at(-1)?.actions;
    const action = set?.actions.find(({ id }) => id === actionId);
    return set && action ? this.measure(set, action, only) : 0;
  }

  usesPad(): boolean {
    return this.device.value !== 'keyboard' && this.device.value !== 'touch';
  }

  rumble(strength: number, milliseconds: number, source = this.source): void {
    if (source !== 'keyboard' && this.settings.value.rumble)
      this.gamepads.rumble(strength, milliseconds, source);
  }

  private takeTaps(only?: Source): readonly string[] {
    const taps = this.taps.filter(({ source }) => source === (only ?? source));
    this.taps = this.taps.filter((tap) => !taps.includes(tap)).slice(-TAP_LIMIT);
    return taps.map(({ actionId }) => actionId);
  }

  private measure(set: ActionSet, action: Action, only?: Source): number {
    const { value: settings } = this.settings;
    if ((only ?? 'keyboard') === 'keyboard') {
      if (this.touched.has(action.id)) return 1;
      const codes = controlsOf(settings, 'keyBindings', set, action);
      for (let index = 0; index < codes.length; index++)
        if (this.keyboard.held.has(codes[index])) return 1;
    }
    const pad = only ?? this.gamepads.active;
    if (!pad || pad === 'keyboard' || !this.hasFocus) return 0;
    let level = 0;
    for (const control of controlsOf(settings, 'padBindings', set, action))
      level = Math.max(level, pad.levels.get(control as PadControl) ?? 0);
    return level;
  }

  private setScopes(scopes: InputScope[]): void {
    const top = scopes.at(-1);
    if (top !== this.scopes.at(-1)) top?.onTop?.();
    this.scopes = scopes;
    this.taps = [];
    this.repeat = null;
  }

  /** Lets go of everything that is held, and pauses a fight. */
  interrupt(cause: Interruption): void {
    this.keyboard.held.clear();
    this.touched.clear();
    this.taps = [];
    this.repeat = null;
    this.touchStick = { x: 0, y: 0 };
    this.interrupted.emit(cause);
  }

  private noteUse(device: Device, source: Source = 'keyboard'): void {
    this.source = source;
    this.device.value = device;
    // A key or a tap can only arrive with focus, whatever the last event said.
    this.hasFocus = true;
    this.used.emit();
  }

  private hearPad(pad: Pad): void {
    if (pad.pressedSources.length > 0) this.noteUse(padFamily(pad.gamepad.id), pad);
    for (const control of pad.pressed) this.press({ kind: 'padBindings', control }, this.polledAt);
    // A diagonal presses two things at once, and says nothing about either.
    if (pad.pressedSources.length !== 1 || layoutOf(pad, this.settings.value)) return;
    this.unknownPadPressed.emit({ padId: pad.gamepad.id, source: pad.pressedSources[0] });
  }

  private press(press: Press, time: number): boolean {
    const scope = this.scopes.at(-1);
    if (!scope) return false;
    const [action] = actionsUsing(this.settings.value, press.kind, scope.actions, press.control);
    this.pressedAt = time;
    this.pressed.emit(action && !scope.capture ? action.id : null);
    if (scope.capture) {
      scope.capture(press);
      return true;
    }
    if (!action) {
      scope.onUnbound?.(press);
      return false;
    }
    const repeat = { press, actionId: action.id, wait: REPEAT_DELAY_SECONDS };
    this.repeat = isDirection(action.id) ? repeat : null;
    this.trigger(action.id);
    return true;
  }

  private repeatDirection(seconds: number): void {
    if (!this.repeat) return;
    this.repeat.wait -= seconds;
    const { press, actionId, wait } = this.repeat;
    const down = press.kind === 'keyBindings' ? this.keyboard.held : this.gamepads.active?.down;
    if (!down?.has(press.control as PadControl)) {
      this.repeat = null;
    } else if (wait <= 0) {
      this.repeat.wait = REPEAT_INTERVAL_SECONDS;
      this.scopes.at(-1)?.onAction(actionId);
    }
  }
}
