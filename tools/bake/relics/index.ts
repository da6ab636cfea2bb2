import { FAMILY_LOOKS } from '../../../renderer/modes/run/descent/relics/family-looks';
import { at, atop, erased, fill, linear, wash } from '../kit/paint';
import { box, range, TAU } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { CURSE } from './curse';
import { KEEPSAKE_GEAR } from './keepsake-gear';
import { KEEPSAKE_TRINKETS } from './keepsake-trinkets';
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
  [FAMILY_LOOKS.nerve.colour, NERVE],
  [FAMILY_LOOKS.tempo.colour, TEMPO],
  [FAMILY_LOOKS.scars.colour, SCARS],
  [FAMILY_LOOKS.orbit.colour, ORBIT],
  [FAMILY_LOOKS.shift.colour, SHIFT],
  [FAMILY_LOOKS.curse.colour, CURSE],
  [FAMILY_LOOKS.keepsake.colour, { ...KEEPSAKE_GEAR, ...KEEPSAKE_TRINKETS }],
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
