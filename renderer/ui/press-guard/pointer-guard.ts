import type { Point } from '../../../game/core/maths';
import { type Control, NEVER } from './control';

/** Longer than the gap in a double click, and about what it takes to see a thing and point at it. */
export const POINTER_CALM_MS = 400;
/** How far a hand drifts between two presses that it means for one spot. */
const DRIFT_PIXELS = { mouse: 16, finger: 32, fight: 96 };

export interface PointerPress extends Point {
  readonly time: number;
  readonly isMouse: boolean;
  /** A fight has the controls, and not a menu. */
  readonly isInFight: boolean;
}

/** One press of a finger or the mouse, from going down until it is too old to have a double. */
export interface Contact extends PointerPress {
  readonly controlId: unknown;
  readonly driftPixels: number;
  /** It was aimed at something that is no longer there. */
  readonly isStray: boolean;
  /** Whether the wait starts again from it. */
  readonly prolongs: boolean;
  /** When it was let go, or when its answer was shown if that was later. */
  endedAt: number;
}

function changedAt({ arrivedAt, rewordedAt, repeats }: Control): number {
  return Math.max(arrivedAt, repeats ? NEVER : rewordedAt);
}

function isDoubleOf(earlier: Contact, { x, y, time }: PointerPress, { id }: Control): boolean {
  const isNear = Math.hypot(x - earlier.x, y - earlier.y) <= earlier.driftPixels;
  return time < earlier.endedAt + POINTER_CALM_MS && (isNear || id === earlier.controlId);
}

/** Whether a press only goes on with what an earlier one was doing. */
function isRepeatOf(earlier: Contact, { isInFight }: PointerPress, control: Control): boolean {
  const isUnchanged = earlier.isInFight === isInFight && control.shownAt <= earlier.time;
  return (isInFight || control.repeats) && isUnchanged && !earlier.isStray;
}

/** Whether a press is on the very control that an earlier one worked, and so is no mistake of aim. */
function isEchoOf({ isStray, controlId, time }: Contact, control: Control): boolean {
  return (
    !isStray && controlId === control.id && Math.max(control.shownAt, changedAt(control)) <= time
  );
}

/** Whether a press may act on what is under it by now, which may have come since it went down. */
export function isMeantFor({ isStray, time }: Contact, control: Control): boolean {
  return !isStray && Math.max(control.shownAt, changedAt(control)) <= time;
}

/** Tells the clicks and taps that are meant for a control from those meant for what was there. */
export class PointerGuard {
  private contacts: Contact[] = [];

  /** From when any press counts, on a page that last changed by itself at `time`. */
  calmAfter(time: number): number {
    return Math.max(time, ...this.contacts.map(({ endedAt }) => endedAt)) + POINTER_CALM_MS;
  }

  down(press: PointerPress, control: Control): Contact {
    const { time, isInFight, isMouse } = press;
    this.contacts = this.contacts.filter(({ endedAt }) => time < endedAt + POINTER_CALM_MS);
    const doubled = this.contacts.filter((earlier) => isDoubleOf(earlier, press, control));
    const isUnseen = time < Math.max(control.shownAt, changedAt(control) + POINTER_CALM_MS);
    const isStray =
      (isUnseen && !isInFight) || doubled.some((earlier) => !isRepeatOf(earlier, press, control));
    const driftPixels = Math.max(
      DRIFT_PIXELS[isInFight ? 'fight' : isMouse ? 'mouse' : 'finger'],
      ...doubled.map((earlier) => earlier.driftPixels),
    );
    // Mashing keeps a new menu shut for as long as it lasts. It must never shut a player out of a
    // fight, or of a control that they are pressing steadily.
    const isSteady = !isUnseen && doubled.every((earlier) => isEchoOf(earlier, control));
    const prolongs = !isStray || !(isInFight || isSteady);
    const contact = {
      ...press,
      controlId: control.id,
      driftPixels,
      isStray,
      prolongs,
      endedAt: time,
    };
    this.keep(contact);
    return contact;
  }

  up(contact: Contact, time: number): void {
    contact.endedAt = Math.max(contact.endedAt, time);
    this.keep(contact);
  }

  /** The page has changed in answer to the latest press, which on a slow machine takes a while. */
  noteAnswer(time: number): void {
    const latest = this.contacts.at(-1);
    if (latest) latest.endedAt = Math.max(latest.endedAt, time);
  }

  private keep(contact: Contact): void {
    if (!contact.prolongs) return;
    this.contacts = [...this.contacts.filter((other) => other !== contact), contact];
  }
}
