import type { Pad } from './pad';
import type { PadControl } from './pad-layout';

/** How far a driver's copy of a pad can trail the pad, beyond the next frame. */
const LAG_SECONDS = 0.05;
/** A pair that sinks to this is two pads for good, however well their players keep time later. */
const APART = -2;

interface RecentPress {
  readonly pad: Pad;
  readonly controls: readonly PadControl[];
  readonly isButton: boolean;
  /** The pads that were pressed at the same moment. */
  readonly joinedBy: Set<Pad>;
  seconds: number;
}

interface Pair {
  /** The second is the one that is left out, while they are taken for one pad. */
  pads: readonly [original: Pad, copy: Pad];
  /** Presses that both made, less those that one made alone. */
  likeness: number;
}

function isAlike(one: RecentPress, other: RecentPress): boolean {
  if (!one.pad.hasLayout || !other.pad.hasLayout) return true;
  return one.controls.some((control) => other.controls.includes(control));
}

/**
 * Steam Input and DS4Windows list a pad a second time, as another model. Nothing marks the copy, so
 * it is known by making the same presses at the same moments. Two pads of one model are never one.
 */
export class PadCopies {
  private pairs: Pair[] = [];
  private recent: RecentPress[] = [];

  has(pad: Pad): boolean {
    return this.pairs.some(({ pads: [, copy], likeness }) => copy === pad && likeness > 0);
  }

  /** Call once a frame, with every pad that is listed, after reading them. */
  follow(pads: readonly Pad[], seconds: number): void {
    this.pairs = this.pairs.filter((pair) => pair.pads.every((pad) => pads.includes(pad)));
    for (const press of this.recent) press.seconds += seconds;
    for (const pad of pads) if (pad.pressed.length + pad.pressedSources.length > 0) this.hear(pad);
    const isOver = (press: RecentPress) => press.seconds > LAG_SECONDS || !press.pad.isHeld;
    for (const press of this.recent.filter(isOver)) this.tellApart(press, pads);
    this.recent = this.recent.filter((press) => !isOver(press));
  }

  private hear(pad: Pad): void {
    const isButton = pad.pressedSources.some((source) => source.startsWith('button'));
    const press = { pad, controls: pad.pressed, isButton, joinedBy: new Set<Pad>(), seconds: 0 };
    for (const earlier of this.recent) {
      earlier.joinedBy.add(pad);
      press.joinedBy.add(earlier.pad);
      if (isAlike(earlier, press)) this.liken(earlier.pad, pad);
    }
    this.recent.push(press);
  }

  /** The first to be heard is kept, for it has acted already, unless only the other can be played. */
  private liken(first: Pad, second: Pad): void {
    const pair = this.pairOf(first, second);
    if (!pair) return;
    if (pair.likeness <= 0)
      pair.pads = second.hasLayout && !first.hasLayout ? [second, first] : [first, second];
    pair.likeness = Math.max(0, pair.likeness) + 1;
  }

  /**
   * A stick proves nothing, for a driver gives its copy a dead zone of its own. A button that the game
   * has no use for proves little: the copy may have no Guide, or no touchpad.
   */
  private tellApart(
    { pad, controls, isButton, joinedBy }: RecentPress,
    pads: readonly Pad[],
  ): void {
    if (!isButton) return;
    for (const other of pads.filter((each) => !joinedBy.has(each))) {
      const pair = this.pairOf(pad, other);
      if (pair)
        pair.likeness = Math.max(pair.likeness - 1, controls.length > 0 ? APART : APART + 1);
    }
  }

  /** Null for two that are known to be two. */
  private pairOf(one: Pad, other: Pad): Pair | null {
    if (one.gamepad.id === other.gamepad.id) return null;
    let pair = this.pairs.find(({ pads }) => pads.includes(one) && pads.includes(other));
    if (!pair) {
      pair = { pads: [one, other], likeness: 0 };
      this.pairs.push(pair);
    }
    return pair.likeness > APART ? pair : null;
  }
}
