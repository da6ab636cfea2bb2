import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { firstFocus, focus } from '../../../ui/focus';

/** Moves the focus to the first choice inside `root` whenever `key` changes, unless a dialog has it. */
export function useRefocus(root: RefObject<HTMLElement | null>, key: unknown): void {
  useLayoutEffect(() => {
    if (root.current && !document.querySelector('dialog[open]')) focus(firstFocus(root.current));
  }, [key]);
}
