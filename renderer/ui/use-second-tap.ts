import { useRef } from 'preact/hooks';

/**
 * A finger cannot hover, so its first tap only gives a button the focus, which shows what the button
 * does. Gives the handlers for one that acts on the second. Having the focus already counts for
 * nothing: a menu gives it to its first entry, which the player has not asked about.
 */
export function useSecondTap() {
  const isTouch = useRef(false);
  const tapped = useRef<EventTarget | null>(null);
  return (act: () => void) => ({
    onPointerDown({ pointerType }: PointerEvent) {
      isTouch.current = pointerType === 'touch';
    },
    onClick({ detail, currentTarget }: MouseEvent) {
      // A click that a key or a pad makes has no `detail`.
      const isTap = isTouch.current && detail > 0;
      if (isTap && currentTarget !== tapped.current) tapped.current = currentTarget;
      else act();
    },
    onBlur() {
      tapped.current = null;
    },
  });
}
