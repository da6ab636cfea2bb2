// Whoever sets a trial looms behind its arena, as pieces of their event's scene.
import type { TRIAL_LIGHTS } from '../../../renderer/modes/run/descent/stage/foe-looks';
import { BELLOWS } from '../events/bellows';
import { SEE_SAW } from '../events/playground/see-saw';
import { SEEKER } from '../events/playground/seeker';
import { LOOSE_THREAD } from '../events/seam/loose-thread';
import { PATCH } from '../events/seam/patch';
import { WELL } from '../events/well';
import { at } from '../kit/paint';
import type { Picture } from '../kit/picture';

/** Where most events' scenes are symmetrical about. */
const EVENT_MIDDLE = 450;

/** A piece of an event's scene, enlarged, with the scene's top edge at `y`. */
const place = (piece: Picture, y: number, scale: number, middle = EVENT_MIDDLE) =>
  at(-middle * scale, y, 0, scale, () => piece.draw());

export const TRIAL_SUBJECTS: Record<keyof typeof TRIAL_LIGHTS, () => void> = {
  // The arena is its mouth.
  'well-gullet'() {
    place(WELL['well-jaw'], -590, 1.2);
    for (const name of ['well-skull', 'well-eyes']) place(WELL[name], -570, 1.15);
  },
  'bellows-draught'() {
    for (const name of ['bellows-lungs', 'bellows-ribs']) place(BELLOWS[name], -660, 1.35);
  },
  'see-saw-marbles': () => place(SEE_SAW['see-saw-nobody'], -690, 1.35, 595),
  'seeker-tallies'() {
    for (const name of ['body', 'head', 'left']) place(SEEKER[`seeker-${name}`], -610, 1.2);
    // She peeps.
    at(58, 6, 0, 1, () => place(SEEKER['seeker-right'], -610, 1.2));
  },
  'thread-cradle': () => place(LOOSE_THREAD['loose-thread-soul'], -700, 1.15, 480),
  'patch-weather'() {
    for (const name of ['body', 'head']) place(PATCH[`patch-${name}`], -710, 1.35);
  },
};
