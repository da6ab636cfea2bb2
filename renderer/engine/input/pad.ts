import { AxisRest } from './axis-rest';
import { PAD_CONTROLS, type PadControl, type PadLayout } from './pad-layout';

/** A control goes down above the first and up below the second, so a wavering stick presses once. */
const PRESS_LEVEL = 0.5;
const RELEASE_LEVEL = 0.3;
/** A hat is one axis that runs clockwise from −1 (up) to 1 (up-left), and rests beyond 1. */
const HAT_REST_LEVEL = 1.1;
const HAT_POSITIONS = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];
/** The first two axes are a stick on nearly every pad, and moving it may be what woke the pad. */
const STICK_AXES = 2;
const STICKS = [
  ['stickLeft', 'stickRight', 'stickUp', 'stickDown'],
  ['aimLeft', 'aimRight', 'aimUp', 'aimDown'],
] as const;
const OPPOSITES = [
  ['stickLeft', 'stickRight'],
  ['stickUp', 'stickDown'],
  ['dpadLeft', 'dpadRight'],
  ['dpadUp', 'dpadDown'],
] as const;

function steersWith(layout: PadLayout, axis: number): boolean {
  return OPPOSITES.some(
    ([less, more]) => layout[less] === `axis:${axis}:-` && layout[more] === `axis:${axis}:+`,
  );
}

/** Updates which names are down, and gives those that have just gone down. */
function newPresses<Name>(down: Set<Name>, levels: ReadonlyMap<Name, number>): Name[] {
  for (const name of down) if ((levels.get(name) ?? 0) < RELEASE_LEVEL) down.delete(name);
  const pressed: Name[] = [];
  for (const [name, level] of levels) {
    if (level > PRESS_LEVEL && !down.has(name)) pressed.push(name);
  }
  for (const name of pressed) down.add(name);
  return pressed;
}

/** One connected pad: turns its raw buttons and axes into levels and presses of named controls. */
export class Pad {
  /** From 0 to 1, after the dead zone. */
  readonly levels = new Map<PadControl, number>();
  readonly down = new Set<PadControl>();
  wasUsed = false;
  /** Of the latest reading. */
  pressed: PadControl[] = [];
  pressedSources: string[] = [];
  private readonly sourcesDown = new Set<string>();
  private layout: PadLayout | null = null;
  private readonly hats = new Set<number>();
  private readonly rests: readonly AxisRest[];

  constructor(public gamepad: Gamepad) {
    this.rests = gamepad.axes.map((value) => new AxisRest(value));
  }

  get isHeld(): boolean {
    return this.sourcesDown.size > 0;
  }

  /** False for a pad that has yet to be set up. */
  get hasLayout(): boolean {
    return Object.keys(this.layout ?? {}).length > 0;
  }

  get isStandard(): boolean {
    return this.gamepad.mapping === 'standard';
  }

  read(gamepad: Gamepad, layout: PadLayout, deadZone: number, seconds: number): void {
    this.gamepad = gamepad;
    for (const [axis, rest] of this.rests.entries()) rest.follow(gamepad.axes[axis], seconds);
    const sources = this.readSources(layout);
    for (const control of PAD_CONTROLS) {
      this.levels.set(control, sources.get(layout[control] ?? '') ?? 0);
    }
    for (const stick of STICKS) this.applyDeadZone(stick, deadZone);
    const pressed = newPresses(this.down, this.levels);
    // The press that finished setting a pad up must not also confirm something.
    this.pressed = layout === (this.layout ?? layout) ? pressed : [];
    this.layout = layout;
    this.pressedSources = newPresses(this.sourcesDown, sources);
    this.wasUsed ||= [...this.levels.values()].some((level) => level > 0);
  }

  private readSources(layout: PadLayout): Map<string, number> {
    const sources = new Map<string, number>();
    for (const [index, { value, pressed }] of this.gamepad.buttons.entries()) {
      if (pressed) sources.set(`button:${index}`, value || 1);
    }
    for (const [axis, value] of this.gamepad.axes.entries()) {
      if (Math.abs(value) > HAT_REST_LEVEL) {
        this.hats.add(axis);
      } else if (this.hats.has(axis) || (!this.isStandard && this.isLikelyHat(axis))) {
        // Until it first moves, a hat may read 0, which is none of its positions.
        const position = value === 0 ? [] : HAT_POSITIONS[Math.round((value + 1) * 3.5)];
        for (const direction of position ?? []) sources.set(`hat:${axis}:${direction}`, 1);
      } else if (value > 0 || !this.isTrigger(axis, layout)) {
        sources.set(`axis:${axis}:${value < 0 ? '-' : '+'}`, Math.min(1, Math.abs(value)));
      }
    }
    return sources;
  }

  private isTrigger(axis: number, layout: PadLayout): boolean {
    if (this.isStandard || axis < STICK_AXES || steersWith(layout, axis)) return false;
    return this.rests[axis]?.isTrigger ?? false;
  }

  /** Chromium numbers a HID pad's axes by usage, and the hat switch's comes tenth. */
  private isLikelyHat(axis: number): boolean {
    return axis === 9;
  }

  /** Radial, and rescaled so that speed rises from zero at the zone's edge. */
  private applyDeadZone(stick: readonly PadControl[], deadZone: number): void {
    const [left, right, up, down] = stick.map((control) => this.levels.get(control) ?? 0);
    const tilt = Math.hypot(right - left, down - up);
    const scale = tilt <= deadZone ? 0 : (Math.min(1, tilt) - deadZone) / (1 - deadZone) / tilt;
    for (const control of stick) this.levels.set(control, (this.levels.get(control) ?? 0) * scale);
  }
}
