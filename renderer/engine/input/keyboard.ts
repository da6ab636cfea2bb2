import { signal } from '@preact/signals';

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}

/** These would scroll the page, click the focused button a second time, or close a dialog. */
const PAGE_KEYS = /^(Escape|Space|Enter|NumpadEnter|Arrow.*)$/;
/** A line of text has no use for these, so they lead out of it. */
const LEAVING_KEYS = /^(Escape|ArrowUp|ArrowDown)$/;

function isTyping({ target, code, isComposing }: KeyboardEvent): boolean {
  const element = target as Partial<HTMLElement> | null;
  if (!element?.matches?.('input:not([type=range], [type=checkbox])')) return false;
  return isComposing || !LEAVING_KEYS.test(code);
}

interface KeyListener {
  /** Whether Tab may move the page's focus just now. */
  allowsTab(): boolean;
  /** Says whether the game had a use for the key. */
  onPress(code: string, time: number): boolean;
}

/** Keys by physical position, and what the player's layout prints on them. */
export class Keyboard {
  readonly held = new Set<string>();
  readonly legends = signal<ReadonlyMap<string, string>>(new Map());

  constructor(target: EventTarget, listener: KeyListener) {
    target.addEventListener('keydown', (event) => this.press(event as KeyboardEvent, listener));
    target.addEventListener('keyup', (event) => this.release(event as KeyboardEvent));
    target.addEventListener('focus', () => this.readLayout());
    this.readLayout();
  }

  private press(event: KeyboardEvent, { allowsTab, onPress }: KeyListener): void {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) this.held.clear();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (isTyping(event)) {
      // A key that brought the focus here, and is still down, must not start typing.
      if (event.repeat && this.held.has(event.code)) event.preventDefault();
      return;
    }
    const isFresh = !event.repeat && !this.held.has(event.code);
    this.held.add(event.code);
    this.learnLegend(event);
    const isKept = PAGE_KEYS.test(event.code) || (event.code === 'Tab' && !allowsTab());
    if ((isFresh && onPress(event.code, event.timeStamp)) || isKept) event.preventDefault();
  }

  private release(event: KeyboardEvent): void {
    this.held.delete(event.code);
    if (PAGE_KEYS.test(event.code) && !isTyping(event)) event.preventDefault();
  }

  /** Only Chromium tells the layout outright. Elsewhere it is learnt from the keys pressed. */
  private learnLegend({ code, key, shiftKey }: KeyboardEvent): void {
    const legend = key?.toLowerCase();
    if (shiftKey || legend?.trim().length !== 1 || this.legends.peek().get(code) === legend) return;
    this.legends.value = new Map([...this.legends.peek(), [code, legend]]);
  }

  private async readLayout(): Promise<void> {
    const source = globalThis.navigator as LayoutSource | undefined;
    const layout = await source?.keyboard?.getLayoutMap().catch(() => null);
    if (layout) this.legends.value = new Map([...this.legends.peek(), ...layout]);
  }
}
