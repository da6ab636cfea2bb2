import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type App, useApp } from '../../ui/app';
import { useFrame } from '../../ui/hooks';

const REFRESH_SECONDS = 0.2;

function onDebugKey({ showsDebug, play }: App, event: KeyboardEvent): void {
  const playback = play.peek()?.playback;
  if (event.code === 'F3') {
    showsDebug.value = !showsDebug.value;
    if (playback) playback.held = false;
  } else if (event.code === 'F6' && showsDebug.peek() && playback) {
    playback.held = !playback.held;
  } else if (event.code === 'F7' && showsDebug.peek() && playback) {
    playback.held = true;
    playback.tick();
  } else return;
  event.preventDefault();
}

function Readout() {
  const { graphics, play, loop } = useApp();
  const text = useSignal('');
  const sample = useRef({ frames: 0, seconds: 0, script: 0 });
  useFrame('draw', ({ elapsed }) => {
    const frames = ++sample.current.frames;
    sample.current.seconds += elapsed;
    sample.current.script += loop.scriptTime;
    const { seconds, script } = sample.current;
    if (seconds < REFRESH_SECONDS) return;
    const facts = {
      frame: `${((seconds * 1000) / frames).toFixed(1)} ms`,
      script: `${(script / frames).toFixed(2)} ms`,
      'draw calls': graphics.peek()?.renderer.info.render.calls ?? 0,
      quality: graphics.peek()?.tier ?? 'loading',
      ...play.peek()?.describe(),
    };
    text.value = Object.entries(facts)
      .map(([label, value]) => `${label.padEnd(11)}${value}`)
      .join('\n');
    sample.current = { frames: 0, seconds: 0, script: 0 };
  });
  return (
    <pre class="debug panel">
      {text}
      {play.value && '\n\nF6 freeze • F7 step'}
    </pre>
  );
}

/** Only mounted in dev mode. F3 shows it. */
export function DebugOverlay() {
  const app = useApp();
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onDebugKey(app, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [app]);
  return app.showsDebug.value ? <Readout /> : null;
}
