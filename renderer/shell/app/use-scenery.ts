import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/message-of';
import type { Graphics } from '../../engine/graphics/graphics';
import type { ModeModule } from '../mode';
import type { ShellApp } from './create-app';

export type Scenery =
  | { readonly kind: 'loading' | 'noWebGl' }
  | { readonly kind: 'failed'; readonly cause: string }
  | { readonly kind: 'ready'; readonly mainMode: ModeModule };

/** A page that starts out hidden never reports a paint. */
const PAINT_WAIT_MS = 1000;

/** Starting WebGL ties up the GPU process, which must first be left to show the title. */
function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, PAINT_WAIT_MS);
  });
}

async function loadScenery(app: ShellApp, canvas: HTMLCanvasElement): Promise<Scenery> {
  await firstPaint();
  const [module, mainMode] = await Promise.all([
    import('../../engine/graphics/graphics'),
    app.modes[0].load(),
  ]);
  let graphics: Graphics;
  try {
    graphics = new module.Graphics(canvas, app.settings);
  } catch (error) {
    app.report(error);
    return { kind: 'noWebGl' };
  }
  app.loop.on('input', () => graphics.fit());
  app.loop.on('draw', (frame) => graphics.draw(frame));
  app.graphics.value = graphics;
  canvas.classList.add('shown');
  // Two frames on, the figures have been painted and drawn. The launch benchmark reads the mark.
  const onDrawn = () => {
    performance.mark('scene');
    app.modes[0].preload(() => {}).catch(app.report);
  };
  requestAnimationFrame(() => requestAnimationFrame(onDrawn));
  return { kind: 'ready', mainMode };
}

/** Loads three.js and the main game once the title is on screen, so that launch never waits. */
export function useScenery(app: ShellApp, canvas: HTMLCanvasElement): Scenery {
  const [scenery, setScenery] = useState<Scenery>({ kind: 'loading' });
  useEffect(() => {
    loadScenery(app, canvas).then(setScenery, (error) => {
      app.report(error);
      setScenery({ kind: 'failed', cause: messageOf(error) });
    });
  }, [app, canvas]);
  return scenery;
}
