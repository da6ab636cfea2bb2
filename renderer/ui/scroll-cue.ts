import './scroll-cue.css';

const MARK = 'data-more-below';
const LISTS = '[data-list], [data-scrolls]';
/** Less than this is only padding, or the room that the cue itself takes. */
const SLACK_PIXELS = 14;
/** The strip that the cue is in, with the list's padding. */
const FOOT_PIXELS = 60;
const PAGE_SHARE = 0.7;

/** The cue looks as if it could be pressed, so it can be, and shields the row under it. */
function turnPage({ target, currentTarget, offsetY }: MouseEvent): void {
  const list = currentTarget as HTMLElement;
  if (target === list && list.hasAttribute(MARK) && offsetY > list.clientHeight - FOOT_PIXELS)
    list.scrollBy(0, list.clientHeight * PAGE_SHARE);
}

/** Gives the way to stop. */
function cue(list: HTMLElement): () => void {
  const mark = () => {
    const below = list.scrollHeight - list.clientHeight - list.scrollTop;
    const hasMore = below > SLACK_PIXELS && getComputedStyle(list).overflowY === 'auto';
    list.toggleAttribute(MARK, hasMore);
  };
  // The cue can resize its list, and a resize from inside the observer is reported as an error.
  const sizes = new ResizeObserver(() => setTimeout(mark));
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

/**
 * Every list in `page` shows an arrow while there is more below, for a phone hides its scroll bars,
 * and a list that is cut between two rows looks whole. What is no list is marked `data-scrolls`.
 */
export function cueScrolling(page: HTMLElement): void {
  const cued = new Map<HTMLElement, () => void>();
  const follow = () => {
    for (const [list, stop] of cued) {
      if (list.isConnected) continue;
      stop();
      cued.delete(list);
    }
    for (const list of page.querySelectorAll<HTMLElement>(LISTS))
      if (!cued.has(list)) cued.set(list, cue(list));
  };
  new MutationObserver(follow).observe(page, { childList: true, subtree: true });
}
