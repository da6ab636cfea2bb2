import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../../../ui/app';

/** Long enough for a screen to have come in. */
const HOLD_MILLISECONDS = 1000;
/** Longer than the beat of someone who is pressing on through a battle's end. */
const GAP_MILLISECONDS = 750;

/**
 * Presses that were meant for the battle must not sweep the next screen away unread. This is true
 * until the screen has come in and Confirm and the screen itself have been left alone for a moment.
 */
export function useHold(): boolean {
  const { input } = useApp();
  const [isHeld, setHeld] = useState(true);
  useEffect(() => {
    if (!isHeld) return;
    const earliest = performance.now() + HOLD_MILLISECONDS;
    const release = () => setHeld(false);
    let timer = setTimeout(release, HOLD_MILLISECONDS);
    const extend = () => {
      clearTimeout(timer);
      timer = setTimeout(release, Math.max(GAP_MILLISECONDS, earliest - performance.now()));
    };
    const stopListening = input.pressed.on((actionId) => {
      if (actionId === 'confirm') extend();
    });
    addEventListener('pointerdown', extend);
    return () => {
      clearTimeout(timer);
      stopListening();
      removeEventListener('pointerdown', extend);
    };
  }, [input, isHeld]);
  return isHeld;
}
