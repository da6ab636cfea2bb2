import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Clock } from '../../../../engine/fight/playback';
import { useApp } from '../../../../ui/app';
import { useFrame } from '../../../../ui/hooks';

const COUNTS = 3;
const COUNT_SECONDS = 0.4;

/**
 * Holds a battle still for a moment from when it appears. The pause's dialog hid part of the arena,
 * and a button that was being held has been let go.
 */
export function CountIn({ playback }: { playback: Clock }) {
  const { input } = useApp();
  const numeral = useRef<HTMLElement>(null);
  const secondsLeft = useRef(COUNTS * COUNT_SECONDS);
  useLayoutEffect(() => {
    playback.held = true;
    return () => {
      playback.held = false;
    };
  }, [playback]);
  useFrame('animate', ({ seconds }) => {
    if (secondsLeft.current <= 0 || !numeral.current) return;
    secondsLeft.current -= seconds;
    // A tap made while waiting is not meant for the first tick.
    input.takeFrame();
    playback.held = secondsLeft.current > 0;
    numeral.current.hidden = !playback.held;
    numeral.current.textContent = `${Math.ceil(secondsLeft.current / COUNT_SECONDS)}`;
  });
  return <b ref={numeral} class="count-in" aria-hidden="true" />;
}
