import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keeps the place of an element that a scene shows through, without a layout on every frame. */
export function useOpening() {
  const element = useRef<HTMLDivElement>(null);
  const opening = useRef<DOMRect | null>(null);
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = () => {
      opening.current = target.getBoundingClientRect();
    };
    const observer = new ResizeObserver(measure);
    for (const each of [target, document.documentElement]) observer.observe(each);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, opening };
}
