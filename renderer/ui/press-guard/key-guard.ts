import { type Control, NEVER } from './control';

/** Longer than the gap in a double press, or between the presses of a player who is mashing. */
export const KEY_CALM_MS = 350;

/** The two menu actions that do something more than move about. */
export type Choice = 'confirm' | 'back';

/** Tells Confirm and Back that are meant for a control from those meant for what was there. */
export class KeyGuard {
  /** The latest press of a run that began in a fight, or before the menu arrived. */
  private mashedAt = NEVER;
  /** The latest Confirm, unless the player has done something else since. */
  private confirmed: { readonly controlId: unknown; time: number } | null = null;

  /** From when a press counts. Confirm is for the control with the focus, and Back for the menu. */
  opensAt(choice: Choice, control: Control): number {
    return Math.max(this.unseenAt(control), this.doubledAt(choice, control)) + KEY_CALM_MS;
  }

  /** Notes a press in a menu, and says whether it counts. */
  admits(choice: Choice, time: number, control: Control): boolean {
    const counts = time >= this.opensAt(choice, control);
    if (time < this.unseenAt(control) + KEY_CALM_MS) this.mashedAt = Math.max(this.mashedAt, time);
    // A player who presses one control steadily is not shut out of it.
    if (!counts && choice === 'confirm' && this.isEcho(control)) return false;
    // A press that did not count has pressed no control, so the next cannot be a repeat of it.
    const controlId = counts ? control.id : this.confirmed?.controlId;
    this.confirmed = choice === 'confirm' ? { controlId, time } : null;
    return counts;
  }

  /** Moving about shows that the player is looking, so the next Confirm is no double. */
  noteMove(): void {
    this.confirmed = null;
  }

  noteFightPress(time: number): void {
    this.mashedAt = time;
    this.confirmed = null;
  }

  /** The player has asked for a dialog, such as a fight's pause, and so expects it. */
  noteAskedFor(): void {
    this.mashedAt = NEVER;
  }

  /** The page has changed in answer to the latest press, which on a slow machine takes a while. */
  noteAnswer(time: number): void {
    if (this.confirmed) this.confirmed.time = Math.max(this.confirmed.time, time);
  }

  private isEcho({ id, rewordedAt }: Control): boolean {
    const { confirmed } = this;
    return confirmed !== null && confirmed.controlId === id && rewordedAt <= confirmed.time;
  }

  private unseenAt({ arrivedAt, isQuick }: Control): number {
    return Math.max(this.mashedAt, isQuick ? NEVER : arrivedAt);
  }

  private doubledAt(choice: Choice, { id, repeats, isQuick, rewordedAt }: Control): number {
    if (choice === 'back') return NEVER;
    const isFree = id === this.confirmed?.controlId ? repeats : isQuick;
    return Math.max(isFree ? NEVER : (this.confirmed?.time ?? NEVER), repeats ? NEVER : rewordedAt);
  }
}
