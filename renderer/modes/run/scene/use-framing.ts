import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Framing } from '../../../engine/graphics/flat-view';
import { useGraphics } from '../../../ui/app';

/**
 * Fits a part of the world into a cell of the page. The cell gets `--unit`, `--origin-x` and
 * `--origin-y`, so that labels can be placed in world units.
 */
export function useFraming(
  cell: RefObject<HTMLElement | null>,
  bounds: Omit<Framing, 'cell'>,
): void {
  const view = useGraphics().flat;
  useLayoutEffect(() => {
    const element = cell.current as HTMLElement;
    const fit = () => {
      const box = element.getBoundingClientRect();
      if (box.width === 0) return;
      view.frame({ ...bounds, cell: box });
      const origin = view.toScreen(0, 0);
      element.style.setProperty('--unit', `${view.scale}px`);
      element.style.setProperty('--origin-x', `${origin.x - box.left}px`);
      element.style.setProperty('--origin-y', `${origin.y - box.top}px`);
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => {
      observer.disconnect();
      view.frame(null);
    };
  }, [view, bounds]);
}
