import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from './layout';

/** Follows the room that the page leaves for the map, and the way that its styles turn it. */
export function useBoard(cell: RefObject<HTMLElement | null>): Board {
  const [board, setBoard] = useState<Board>({
    width: innerWidth,
    height: innerHeight,
    isUpright: false,
  });
  useLayoutEffect(() => {
    const element = cell.current as HTMLElement;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const isUpright = getComputedStyle(element).getPropertyValue('--runs').trim() === 'down';
      if (width > 0 && height > 0) setBoard({ width, height, isUpright });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [cell]);
  return board;
}
