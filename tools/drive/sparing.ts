// Painting and mixing in software take most of two cores. A driver that neither looks nor listens
// can leave both out, while the game still does all the rest of its work.

import type { Page } from '@playwright/test';

/** While `isBlind` is set, no pixel is painted. Unless `isHeard` is set, no sound is mixed. */
export const SPARING_SCRIPT = `if (!('isBlind' in window)) {
  let isBlind = false;
  const unseen = new CSSStyleSheet();
  // A scroll that glides would carry a button away from the tap that was aimed at it.
  unseen.replaceSync(':root { opacity: 0 } * { scroll-behavior: auto !important }');
  Object.defineProperty(window, 'isBlind', {
    get: () => isBlind,
    set(value) {
      isBlind = value;
      document.adoptedStyleSheets = isBlind ? [unseen] : [];
    },
  });
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'blitFramebuffer', 'drawArrays', 'drawElements', 'drawElementsInstanced']) {
    const paint = gl[name];
    gl[name] = function (...args) { if (!isBlind) paint.apply(this, args); };
  }
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to, ...rest) {
    const isSpeaker = to instanceof AudioDestinationNode && to.context instanceof AudioContext;
    return isSpeaker && !window.isHeard ? to : connect.call(this, to, ...rest);
  };
}`;

export const BLIND_SCRIPT = `${SPARING_SCRIPT} window.isBlind = true;`;

/** On the low tier, a room of the Descent's that was first painted blind stays black until a resize. */
export async function setBlind(page: Page, isBlind: boolean): Promise<void> {
  await page.evaluate(`window.isBlind = ${isBlind}; new Promise(requestAnimationFrame)`);
}
