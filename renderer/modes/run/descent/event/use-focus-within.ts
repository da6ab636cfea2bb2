import { useLayoutEffect, useRef } from 'preact/hooks';
import { firstFocus, focus } from '../../../../ui/focus';

/** Gives an element's first choice the focus whenever `step` changes, which replaces its buttons. */
export function useFocusWithin<Root extends HTMLElement>(step: unknown) {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    if (root.current) focus(firstFocus(root.current));
  }, [step]);
  return root;
}
