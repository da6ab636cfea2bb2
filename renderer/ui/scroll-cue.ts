import './scroll-cue.css';

/** Less than this is only padding, or the room that the cue itself takes. */
const SLACK_PIXELS = 14;
/** The corner that the cue is in, with the list's padding. */
const CORNER_PIXELS = 60;
const PAGE_SHARE = 0.7;

/** The cue looks as if it could be pressed, so it can be, and shields the row under it. */
function turnPage({ target, currentTarget, offsetX, offsetY }: MouseEvent): void {
  const list = currentTarget as HTMLElement;
  const fromCorner = Math.max(list.clientWidth - offsetX, list.clientHeight - offsetY);
  if (target === list && fromCorner < CORNER_PIXELS)
    list.scrollBy(0, list.clientHeight * PAGE_SHARE);
}

/**
 * The `ref` of a list that may scroll: it shows an arrow while there is more below. A phone hides
 * its scroll bars, and a list that is cut between two rows looks whole.
 */
export function cueScrolling(list: HTMLElement | null): (() => void) | undefined {
  if (!list) return;
  const mark = () => {
    const below = list.scrollHeight - list.clientHeight - list.scrollTop;
    list.toggleAttribute('data-more-below', below > SLACK_PIXELS);
  };
  const sizes = new ResizeObserver(mark);
  const watchSizes = () => {
    sizes.disconnect();
    for (const each of [list, ...list.children]) sizes.observe(each);
  };
  const rows = new MutationObserver(watchSizes);
  rows.observe(list, { childList: true });
  watchSizes();
  list.addEventListener('scroll', mark);
  list.addEventListener('click', turnPage);
  return () => {
    sizes.disconnect();
    rows.disconnect();
    list.removeEventListener('scroll', mark);
    list.removeEventListener('click', turnPage);
  };
}
