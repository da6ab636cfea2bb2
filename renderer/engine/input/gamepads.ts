import type { Settings } from '../../platform/settings';
import { Pad } from './pad';
import { PadCopies } from './pad-copies';
import { type PadLayout, STANDARD_LAYOUT } from './pad-layout';

export type GamepadSource = () => readonly (Gamepad | null)[];
type PadSettings = Pick<Settings, 'deadZone' | 'padLayouts'>;

const NO_LAYOUT: PadLayout = {};

/** Slots can be empty or be reused by another pad, so a pad is known by slot and id together. */
function identityOf({ index, id }: Gamepad): string {
  return `${index}:${id}`;
}

/** Null for a pad that has no standard mapping and has not been set up. */
export function layoutOf(
  { gamepad, isStandard }: Pad,
  { padLayouts }: PadSettings,
): PadLayout | null {
  if (isStandard) return STANDARD_LAYOUT;
  return Object.hasOwn(padLayouts, gamepad.id) ? padLayouts[gamepad.id] : null;
}

const NOTHING_LOST = { lostActive: false };

/** Follows every connected pad. The one that was last used is the active one. */
export class Gamepads {
  active: Pad | null = null;
  private pads = new Map<string, Pad>();
  private readonly copies = new PadCopies();

  constructor(private readonly source: GamepadSource) {}

  /** A pad that the system lists twice is here once. */
  get connected(): Pad[] {
    return [...this.pads.values()].filter((pad) => !this.copies.has(pad));
  }

  /** Reads every pad, and says whether one that was being played with has just been unplugged. */
  poll(settings: PadSettings, seconds: number): { lostActive: boolean } {
    const gamepads = this.source();
    if (this.pads.size === 0 && !gamepads.some(Boolean)) return NOTHING_LOST;
    const pads = new Map<string, Pad>();
    for (const gamepad of gamepads) {
      if (!gamepad?.connected) continue;
      const pad = this.pads.get(identityOf(gamepad)) ?? new Pad(gamepad);
      pad.read(gamepad, layoutOf(pad, settings) ?? NO_LAYOUT, settings.deadZone / 100, seconds);
      pads.set(identityOf(gamepad), pad);
    }
    this.pads = pads;
    const listed = [...pads.values()];
    this.copies.follow(listed, seconds);

    const { connected } = this;
    const lostActive = this.active?.wasUsed === true && !listed.includes(this.active);
    if (this.active && !connected.includes(this.active)) this.active = null;
    this.active =
      connected.find((pad) => pad.pressedSources.length > 0) ?? this.active ?? connected[0] ?? null;
    return { lostActive };
  }

  /** `strength` runs from 0 to 1. Pads and browsers without motors ignore it. */
  rumble(strength: number, milliseconds: number, pad = this.active): void {
    const effect = {
      duration: milliseconds,
      strongMagnitude: strength,
      weakMagnitude: strength / 2,
    };
    pad?.gamepad.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => {});
  }
}
