import { type Control, NEVER } from './control';

const CONTROL = 'button, [tabindex="0"]';

type Times = WeakMap<Node, number>;

/** A control is as new as the newest thing that it is part of. */
function latestAround(times: Times, node: Node | null): number {
  return node ? Math.max(times.get(node) ?? NEVER, latestAround(times, node.parentNode)) : NEVER;
}

function hasControls(node: Node): boolean {
  return node instanceof Element && (node.matches(CONTROL) || node.querySelector(CONTROL) !== null);
}

/** The nearest mark decides, so a control can take back what its screen has said. */
function isMarked(element: Element, mark: string): boolean {
  return element.closest(`[${mark}]`)?.getAttribute(mark) === 'true';
}

/** Watches the page, to know how long each control has been there, and how it came. */
export class PageChanges {
  /** When any control last arrived or was reworded. */
  changedAt = NEVER;
  private readonly shown: Times = new WeakMap();
  private readonly arrived: Times = new WeakMap();
  private readonly reworded: Times = new WeakMap();
  /** Runs from a press until the page has had the chance to answer it. */
  private answering: { readonly onAnswer?: (time: number) => void } | null = null;
  /** The control last pressed, whose answer may have to come from a server. */
  private awaited: Element | null = null;

  constructor(page: Node) {
    const observer = new MutationObserver((records) => this.note(records));
    observer.observe(page, { subtree: true, childList: true, characterData: true });
  }

  get isAnswering(): boolean {
    return this.answering !== null;
  }

  /** Whatever changes before this task is over was asked for. Preact renders within it. */
  expectAnswer(onAnswer?: (time: number) => void): void {
    const answering = { onAnswer };
    this.answering = answering;
    setTimeout(() => {
      if (this.answering === answering) this.answering = null;
    });
  }

  noteClick(target: Element): void {
    this.awaited = target.closest(CONTROL);
  }

  noteShown(node: Node, time = performance.now()): void {
    this.shown.set(node, time);
    if (!this.answering) this.noteUnasked(this.arrived, node, time);
  }

  controlAt(target: Element): Control {
    const element = target.closest(CONTROL) ?? target;
    return {
      id: element,
      shownAt: latestAround(this.shown, element),
      arrivedAt: latestAround(this.arrived, element),
      rewordedAt: this.reworded.get(element) ?? NEVER,
      repeats: isMarked(element, 'data-repeats'),
      isQuick: isMarked(element, 'data-quick'),
    };
  }

  private noteUnasked(times: Times, node: Node, time: number): void {
    times.set(node, time);
    this.changedAt = time;
  }

  private note(records: readonly MutationRecord[]): void {
    const { awaited, answering } = this;
    const time = performance.now();
    for (const { addedNodes } of records)
      for (const node of addedNodes) if (hasControls(node)) this.noteShown(node, time);
    if (answering) {
      answering.onAnswer?.(time);
    } else if (awaited && records.some(({ target }) => awaited.contains(target))) {
      this.noteUnasked(this.reworded, awaited, time);
      this.awaited = null;
    }
  }
}
