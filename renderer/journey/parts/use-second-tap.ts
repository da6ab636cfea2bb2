import { useRef } from 'preact/hooks';

/**
 * A finger cannot hover, so its first tap only gives a button the focus, which shows what the button
 * does. Gives the handlers for one that acts on the second.
 */
export function useSecondTap() {
  const isFirstTap = useRef(false);
  return (act: () => void) => ({
    onPointerDown({ pointerType, currentTarget }: PointerEvent) {
      isFirstTap.current = pointerType === 'touch' && currentTarget !== document.activeElement;
    },
    onClick({ detail }: MouseEvent) {
      // A click that a key or a pad makes has no `detail`.
      if (!isFirstTap.current || detail === 0) act();
      isFirstTap.current = false;
    },
  });
}
