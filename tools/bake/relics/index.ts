import { FAMILY_LOOKS } from '../../../renderer/modes/run/descent/relics/family-looks';
import { at, atop, erased, fill, linear, wash } from '../kit/paint';
import { box, range, TAU } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { CURSE } from './curse';
import { DEEP_CURSE } from './deep/curse';
import { DEEP_NERVE } from './deep/nerve';
import { DEEP_ORBIT } from './deep/orbit';
import { DEEP_SCARS } from './deep/scars';
import { DEEP_SHIFT } from './deep/shift';
import { DEEP_TEMPO } from './deep/tempo';
import { KEEPSAKE_GEAR } from './keepsake-gear';
import { KEEPSAKE_TRINKETS } from './keepsake-trinkets';
import { KEEPSAKES_OF_CHILDREN } from './keepsakes-of-children';
import { KEEPSAKES_OF_NATIVES } from './keepsakes-of-natives';
import { NERVE } from './nerve';
import { ORBIT } from './orbit';
import type { Drawing } from './parts';
import { SCARS } from './scars';
import { SHIFT } from './shift';
import { TEMPO } from './tempo';

const REACH = 54;
const FEATHER = 4;
const PIXELS = 400;

const DRAWINGS: [colour: string, drawings: Record<string, Drawing>][] = [
  [FAMILY_LOOKS.nerve.colour, { ...NERVE, ...DEEP_NERVE }],
  [FAMILY_LOOKS.tempo.colour, { ...TEMPO, ...DEEP_TEMPO }],
  [FAMILY_LOOKS.scars.colour, { ...SCARS, ...DEEP_SCARS }],
  [FAMILY_LOOKS.orbit.colour, { ...ORBIT, ...DEEP_ORBIT }],
  [FAMILY_LOOKS.shift.colour, { ...SHIFT, ...DEEP_SHIFT }],
  [FAMILY_LOOKS.curse.colour, { ...CURSE, ...DEEP_CURSE }],
  [FAMILY_LOOKS.keepsake.colour, { ...KEEPSAKE_GEAR, ...KEEPSAKE_TRINKETS }],
  [FAMILY_LOOKS.keepsake.colour, { ...KEEPSAKES_OF_CHILDREN, ...KEEPSAKES_OF_NATIVES }],
];

/** A glow that reached the picture's edge would show it as a square. */
function featherEdges(): void {
  const edge = box(REACH - FEATHER, -REACH, FEATHER, REACH * 2);
  for (const side of range(4)) {
    at(0, 0, (side * TAU) / 4, 1, () =>
      erased(() => fill(edge, linear(REACH - FEATHER, 0, REACH, 0, '#0000', '#000'))),
    );
  }
}

function picture(drawing: Drawing, colour: string): Picture {
  return {
    box: [-REACH, -REACH, REACH * 2, REACH * 2],
    density: PIXELS / (REACH * 2),
    quality: 0.84,
    draw() {
      drawing(colour);
      atop(() => wash(linear(-24, -44, 24, 50, '#fff2d81c', '#2a0a5800', '#2a0a5838')));
      featherEdges();
    },
  };
}

export const PICTURES: Record<string, Picture> = Object.fromEntries(
  DRAWINGS.flatMap(([colour, drawings]) =>
    Object.entries(drawings).map(([id, drawing]) => [id, picture(drawing, colour)]),
  ),
);
