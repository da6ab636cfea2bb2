import type { Direction } from '../engine/input/actions';

const TEXT_FIELD = 'input:is([type="text"], [type="password"])';
const FOCUSABLE = `button:not([tabindex="-1"]), [tabindex="0"], ${TEXT_FIELD}`;
/** Drifting sideways counts this much more than going further. */
const DRIFT_WEIGHT = 4;

export function focusablesIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.getClientRects().length > 0,
  );
}

export function focusableAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest(FOCUSABLE) : null;
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_FIELD);
}

export function firstFocus(root: HTMLElement): HTMLElement | undefined {
  const all = focusablesIn(root);
  return all.find((element) => element.dataset.initial === 'true') ?? all[0];
}

export function focus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}

/** Where a box starts and ends along a direction, and across it. */
function extent({ left, right, top, bottom }: DOMRect, direction: Direction) {
  const isVertical = direction === 'up' || direction === 'down';
  const [start, end] = isVertical ? [top, bottom] : [left, right];
  const [low, high] = isVertical ? [left, right] : [top, bottom];
  const isBackward = direction === 'up' || direction === 'left';
  return { near: isBackward ? -end : start, far: isBackward ? -start : end, low, high };
}

/**
 * The index of the nearest box that way. Past the last one, it wraps round to the first. Left and
 * right keep to their row, unless `roams`.
 */
function nearestToward(
  from: DOMRect,
  boxes: readonly DOMRect[],
  direction: Direction,
  roams = false,
): number {
  const origin = extent(from, direction);
  const centre = (origin.near + origin.far) / 2;
  const candidates = boxes.map((box, index) => {
    const { near, far, low, high } = extent(box, direction);
    const drift = Math.max(0, low - origin.high, origin.low - high);
    return { index, near, far, drift, cost: near + drift * DRIFT_WEIGHT };
  });
  const isVertical = direction === 'up' || direction === 'down';
  const inReach = candidates.filter(({ drift }) => isVertical || drift === 0);
  const ahead = inReach.filter(({ near }) => near > centre);
  if (roams && ahead.length === 0)
    ahead.push(...candidates.filter(({ near }) => near > origin.far));
  const pool = ahead.length > 0 ? ahead : inReach.filter(({ far }) => far < centre);
  return pool.sort((a, b) => a.cost - b.cost)[0]?.index ?? -1;
}

/** Coming into a list of options or of pages lands on its current one. */
export function neighbourOf(
  current: HTMLElement,
  root: HTMLElement,
  direction: Direction,
): HTMLElement | undefined {
  const next = nextToward(current, root, direction);
  const group = next?.closest('[role="listbox"], nav');
  if (!group || group.contains(current)) return next;
  return group.querySelector<HTMLElement>('[aria-selected="true"], [aria-current="page"]') ?? next;
}

function nextToward(
  current: HTMLElement,
  root: HTMLElement,
  direction: Direction,
): HTMLElement | undefined {
  const others = focusablesIn(root).filter((element) => element !== current);
  // A route winds about, so left and right follow it, and leave it at its ends.
  const route = current.closest<HTMLElement>('[data-route]');
  if (route && (direction === 'left' || direction === 'right')) {
    const stops = focusablesIn(route);
    const outside = others.filter((element) => !route.contains(element));
    return (
      stops[stops.indexOf(current) + (direction === 'left' ? -1 : 1)] ??
      pick(route, outside, direction)
    );
  }
  // Rows scrolled out of a list can lie behind things outside it, so a list is walked in order.
  const list = current.closest<HTMLElement>('[data-list]');
  if (list && (direction === 'up' || direction === 'down')) {
    const inList = others.filter((element) => list.contains(element));
    const next = pick(current, inList, direction);
    const sign = direction === 'down' ? 1 : -1;
    if (next && (next.getBoundingClientRect().top - current.getBoundingClientRect().top) * sign > 0)
      return next;
    // Lists that stand side by side are crossed by left and right alone.
    const outside = others.filter(
      (element) => element.closest('[data-list]')?.parentElement !== list.parentElement,
    );
    return pick(list, outside, direction) ?? next;
  }
  return pick(current, others, direction);
}

function pick(
  from: HTMLElement,
  elements: HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const roams = from.closest('[data-roams]') !== null;
  return elements[nearestToward(from.getBoundingClientRect(), boxes, direction, roams)];
}
