// Runs in the game's page before the game does. It counts the contexts that are made.

import { after } from './gpu-objects';

export { gpuObjects } from './gpu-objects';

const glContexts = new Set<unknown>();
export let audioContexts = 0;

after(HTMLCanvasElement.prototype, 'getContext', (context, [kind]) => {
  if (context && String(kind).startsWith('webgl')) glContexts.add(context);
});
window.AudioContext = new Proxy(AudioContext, {
  construct(...args) {
    audioContexts++;
    return Reflect.construct(...args);
  },
});

export function graphicsContexts(): number {
  return glContexts.size;
}
