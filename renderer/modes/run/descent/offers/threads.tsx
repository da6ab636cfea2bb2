import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const MOTES = [0, 1, 2];
const SLACK_SHARE = 0.25;
/** In slacks. */
const TWINE_SWAY = 1;

interface Thread {
  readonly path: string;
  /** Two finer strands, which wind about it. */
  readonly twine: string;
  readonly isInward: boolean;
}

/** Whether a thread drops first and meets its medal from the side, or runs across and drops onto it. */
type Approach = 'side' | 'top';

function measure(frame: HTMLElement, approach: Approach): Thread[] {
  const screen = frame.closest('main');
  const source = screen?.querySelector('[data-shown="true"] .thread-source');
  if (!screen || !source) return [];
  const origin = frame.getBoundingClientRect();
  const topOf = (element: Element) => {
    const { left, top, width } = element.getBoundingClientRect();
    return [left + width / 2 - origin.left, top - origin.top];
  };
  const [x, y] = topOf(source);
  const medals = [...screen.querySelectorAll<HTMLElement>('.feed-medal')];
  // In a longer row, a thread from the side would pass behind the other medals.
  const isFromSide = approach === 'side' && medals.length <= 2;
  return medals.map((medal) => {
    const [endX, endY] = topOf(medal);
    const middle = endY + medal.offsetHeight / 2;
    const slack = medal.offsetHeight * SLACK_SHARE;
    const strand = (sway: number) => {
      const bend = isFromSide
        ? `${x - sway * Math.sign(endX - x)} ${middle - sway} ${x} ${middle + sway * 1.5}`
        : `${x} ${y + slack * 2 - sway} ${endX} ${y - slack + sway}`;
      return `M${x} ${y}C${bend} ${endX} ${middle}`;
    };
    return {
      path: strand(0),
      twine: strand(slack * TWINE_SWAY) + strand(-slack * TWINE_SWAY),
      isInward: medal.dataset.inward === 'true',
    };
  });
}

/** Runs light between the shown offer and each medal of the screen's `Feeds`. Key it by the offer. */
export function Threads({ approach }: { approach: Approach }) {
  const frame = useRef<HTMLDivElement>(null);
  const [threads, setThreads] = useState<Thread[]>([]);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => setThreads(measure(element, approach)));
    observer.observe(element);
    // The medals also move when the font arrives, or the text grows.
    for (const feed of element.closest('main')?.querySelectorAll('.feed') ?? [])
      observer.observe(feed);
    return () => observer.disconnect();
  }, [approach]);
  return (
    <div ref={frame} class="threads">
      <svg aria-hidden="true">
        {['halo', 'cord', 'core'].map((part) => (
          <path key={part} class={part} d={threads.map(({ path }) => path).join('')} />
        ))}
        <path class="twine" d={threads.map(({ twine }) => twine).join('')} />
      </svg>
      {threads.flatMap(({ path, isInward }) =>
        MOTES.map((mote) => (
          <i
            key={`${path} ${mote}`}
            data-inward={isInward}
            style={{ offsetPath: `path("${path}")`, '--share': (mote + 0.5) / MOTES.length }}
          />
        )),
      )}
    </div>
  );
}
