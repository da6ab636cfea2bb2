// Whoever sets a trial looms behind its arena, as pieces of their event's scene.
import type { TRIAL_LIGHTS } from '../../../renderer/modes/run/descent/stage/foe-looks';
import { BELLOWS } from '../events/bellows';
import { SEE_SAW } from '../events/playground/see-saw';
import { SEEKER } from '../events/playground/seeker';
import { WINE } from '../events/playground/toys';
import { LOOSE_THREAD } from '../events/seam/loose-thread';
import { HAZE } from '../events/seam/notions';
import { PATCH } from '../events/seam/patch';
import { WELL } from '../events/well';
import { at, haze } from '../kit/paint';
import type { Picture } from '../kit/picture';

/** Where most events' scenes are symmetrical about. */
const EVENT_MIDDLE = 450;

/** A piece of an event's scene, enlarged, with the scene's top edge at `y`. */
const place = (piece: Picture, y: number, scale: number, middle = EVENT_MIDDLE) =>
  at(-middle * scale, y, 0, scale, () => piece.draw());

/** A pale face would be lost against the room's sun or moon. */
const veil = (colour: string) => haze(0, -330, 520, colour, 1);

export const TRIAL_SUBJECTS: Record<keyof typeof TRIAL_LIGHTS, () => void> = {
  // The arena is its mouth.
  'well-gullet'() {
    place(WELL['well-jaw'], -590, 1.2);
    for (const name of ['well-skull', 'well-eyes']) place(WELL[name], -570, 1.15);
  },
  'bellows-draught'() {
    for (const name of ['bellows-lungs', 'bellows-ribs']) place(BELLOWS[name], -660, 1.35);
  },
  'see-saw-marbles': () => place(SEE_SAW['see-saw-nobody'], -705, 1.35, 595),
  'seeker-tallies'() {
    veil(WINE);
    for (const name of ['body', 'head', 'left']) place(SEEKER[`seeker-${name}`], -640, 1.2);
    // She peeps.
    at(58, 6, 0, 1, () => place(SEEKER['seeker-right'], -640, 1.2));
  },
  'thread-cradle': () => place(LOOSE_THREAD['loose-thread-soul'], -715, 1.15, 480),
  'patch-weather'() {
    veil(HAZE);
    for (const name of ['body', 'head']) place(PATCH[`patch-${name}`], -745, 1.35);
  },
};
