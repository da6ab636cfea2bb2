import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Emblem } from '../../ui/icon';

interface MessagePageProps {
  name: string;
  title: string;
  children: ComponentChildren;
}

/** Shown instead of the game. It needs none of the game's services. */
export function MessagePage({ name, title, children }: MessagePageProps) {
  useLayoutEffect(() => {
    document.body.dataset.screen = name;
  }, [name]);
  return (
    <main class="message-page panel">
      <Emblem />
      <h1>{title}</h1>
      <p>{children}</p>
    </main>
  );
}

export function NoWebGlPage() {
  return (
    <MessagePage name="no-webgl" title="SoulShift needs WebGL 2">
      This system's graphics would not start it. Update the graphics driver or, in a browser, turn
      on hardware acceleration. Then start the game again. Your progress is untouched.
    </MessagePage>
  );
}
