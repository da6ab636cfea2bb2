import { isDirection } from '../../engine/input/actions';
import type { Input } from '../../engine/input/input';
import { type Choice, KeyGuard } from './key-guard';
import { PageChanges } from './page-changes';
import { type Contact, isMeantFor, PointerGuard } from './pointer-guard';

/** Steering and placing a caret spend nothing, and a press that is lost there is sorely missed. */
const UNGUARDED = 'input, [role="application"]';

/** How long a press of each kind has to wait to be sure to count, in ms. From 0 down, it does. */
export type Waits = Record<Choice | 'pointer', number>;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * One press does one thing: a press that was aimed at what was there never acts on what replaced it.
 * This stands in front of the whole page. A control loosens it with `data-repeats` or `data-quick`.
 */
export class PressGuard {
  private readonly pointers = new PointerGuard();
  private readonly keys = new KeyGuard();
  private readonly changes = new PageChanges(document.body);
  private readonly held = new Map<number, Contact>();
  /** The mouse events and the click that follow a pointer's own do not say which pointer it was. */
  private latest: Contact | undefined;
  private menu: Element = document.body;

  constructor(private readonly input: Input) {
    const first = { capture: true };
    addEventListener('pointerdown', (event) => this.onDown(event), first);
    addEventListener('pointerup', (event) => this.onUp(event), first);
    addEventListener('mousedown', (event) => this.screen(event), first);
    addEventListener('click', (event) => this.onClick(event), first);
    input.pressed.on((actionId) => this.onPress(actionId));
    // The first screen replaces nothing.
    this.changes.expectAnswer();
  }

  /** A menu has opened, or has been uncovered. */
  noteMenu(root: Element, isModal: boolean): void {
    this.menu = root;
    this.changes.noteShown(root);
    if (isModal && this.changes.isAnswering) this.keys.noteAskedFor();
  }

  /** Whether the key or button that is being pressed counts. Back's `target` is its menu. */
  admits(choice: Choice, target: Element): boolean {
    return this.keys.admits(choice, this.input.pressedAt, this.changes.controlAt(target));
  }

  /** For scripts, which press sooner than any player could. */
  waits(): Waits {
    const { changes, input, keys, pointers } = this;
    const forKey = (choice: Choice, target: Element) =>
      input.isInFight ? 0 : keys.opensAt(choice, changes.controlAt(target)) - input.polledAt;
    return {
      pointer: pointers.calmAfter(changes.changedAt) - performance.now(),
      confirm: forKey('confirm', document.activeElement ?? this.menu),
      back: forKey('back', this.menu),
    };
  }

  private onPress(actionId: string | null): void {
    const { isInFight, pressedAt } = this.input;
    if (!isInFight && actionId !== 'confirm' && actionId !== 'back') this.keys.noteMove();
    if (isInFight && actionId && !isDirection(actionId)) this.keys.noteFightPress(pressedAt);
    this.expectAnswer(this.keys);
  }

  private onDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp: time, pointerType, pointerId } = event;
    const target = event.target as Element;
    const press = { x, y, time, isMouse: pointerType === 'mouse', isInFight: this.input.isInFight };
    this.held.delete(pointerId);
    if (!target.closest(UNGUARDED))
      this.held.set(pointerId, this.pointers.down(press, this.changes.controlAt(target)));
    this.latest = this.held.get(pointerId);
    // Not prevented, or the page would hear nothing of the mouse's button, which moves the focus.
    if (this.latest?.isStray) event.stopImmediatePropagation();
    else this.expectAnswer(this.pointers);
  }

  private onUp(event: PointerEvent): void {
    this.latest = this.held.get(event.pointerId);
    this.held.delete(event.pointerId);
    if (this.latest) this.pointers.up(this.latest, event.timeStamp);
    this.screen(event);
  }

  /** A click that no pointer made is a key's, which has been judged already, or a screen reader's. */
  private onClick(event: MouseEvent): void {
    if (event.detail > 0) this.screen(event);
    else this.expectAnswer(this.keys);
    if (!event.defaultPrevented) this.changes.noteClick(event.target as Element);
    // Assistive tools can send a click that no pointer went down for.
    if (event.detail > 0) this.latest = undefined;
  }

  private screen(event: MouseEvent): void {
    const target = event.target as Element;
    if (this.latest && !isMeantFor(this.latest, this.changes.controlAt(target))) swallow(event);
    else this.expectAnswer(this.pointers);
  }

  private expectAnswer(guard: PointerGuard | KeyGuard): void {
    this.changes.expectAnswer((time) => guard.noteAnswer(time));
  }
}
