import type { Point } from '../../../game/core/maths';

const BUTTON_NAMES: Partial<Record<number, string>> = { 0: 'MouseLeft', 2: 'MouseRight' };

interface MouseListener {
  /** Whether the buttons are controls just now, and not the page's. */
  isWanted(): boolean;
  onPress(code: string, time: number): void;
}

/** Where the mouse is, and its two buttons as if they were keys. */
export class Mouse {
  /** In CSS pixels. */
  at: Point = { x: 0, y: 0 };
  /** Counts its moves, so that a game can tell whether it is being used. */
  moves = 0;

  constructor(target: EventTarget, held: Set<string>, { isWanted, onPress }: MouseListener) {
    const on = (type: string, listener: (event: MouseEvent) => void) =>
      target.addEventListener(type, (event) => listener(event as MouseEvent));
    on('mousemove', ({ clientX, clientY }) => {
      this.at = { x: clientX, y: clientY };
      this.moves++;
    });
    on('mousedown', ({ button, timeStamp }) => {
      const code = BUTTON_NAMES[button];
      if (!code || !isWanted()) return;
      held.add(code);
      onPress(code, timeStamp);
    });
    on('mouseup', ({ button }) => held.delete(BUTTON_NAMES[button] ?? ''));
    on('contextmenu', (event) => isWanted() && event.preventDefault());
  }
}
