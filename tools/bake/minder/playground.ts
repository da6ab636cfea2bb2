// The playground that she stands in, and the carousel, which fills the middle of it.

import {
  at,
  atop,
  both,
  fill,
  haze,
  inside,
  layer,
  linear,
  radial,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { box, oval, range } from '../kit/paths';
import { fadeEdges } from '../stage/mood';
import { multiplied } from '../stage/shading';
import { CHALK, softly } from './materials';
import { pavilion } from './pavilion';
import { type Hour, sky } from './sky';
import { bigWheel, clockTower, terrace } from './skyline';

const GROUND_Y = 112;

/** It holds the railings, and has been waiting for some time. */
function child(hour: Hour, seed: number): void {
  const bunches = seed % 2 ? oval(-13, -50, 5, 7) + oval(13, -50, 5, 7) : 'M-11 -58h26v3h-26Z';
  for (const part of [oval(0, -52, 11), bunches, 'M-7 -42H7L15 -12H7V0H2V-12H-2V0H-7V-12H-15Z'])
    fill(part, hour.deep);
  for (const x of [-4, 4]) fill(oval(x, -51, 1.7, 2.2), '#fff0d0');
}

function yard(hour: Hour): void {
  haze(0, GROUND_Y - 20, 1300, hour.sky[4], 0.9, 0.07);
  both((side) => {
    for (const i of range(hour.children))
      at([452, 612, 418, 488, 650][i], GROUND_Y, 0, 1 - (i % 3) * 0.1, () =>
        child(hour, i + (side > 0 ? 1 : 0)),
      );
    for (const i of range(34))
      fill(`M${340 + i * 16} ${GROUND_Y}v-74l-2.5 -2l3.5 -9l3.5 9l-2.5 2v74Z`, hour.deep);
    stroke(`M340 ${GROUND_Y - 66}H880M340 ${GROUND_Y - 8}H880`, hour.deep, 3);
  });
  fill(
    box(-880, GROUND_Y, 1760, 600),
    linear(0, GROUND_Y, 0, 330, hour.fog, mix(hour.fog, hour.deep, 0.7), hour.deep),
  );
  both(() => {
    for (const i of range(22))
      stroke(`M${340 + i * 16} ${GROUND_Y}l${60 + i * 14} 110`, alpha(hour.deep, 0.3), 4);
  });
  stroke(
    'M470 150h70l14 18h-76ZM448 168h124l18 22H456ZM514 168l8 22M494 190h78l20 26h-88Z',
    alpha(CHALK, 0.35),
    2,
  );
}

/** Banks of mist, which part one row of things from the next. */
function mist(y: number, colour: string, strength: number): void {
  for (const i of range(9)) haze(i * 210 - 840, y + (i % 3) * 12, 260, colour, strength, 0.24);
}

export function playground(hour: Hour): void {
  sky(hour);
  // What is far off is out of focus, and of one colour with the haze.
  softly(1.4, () =>
    layer(() => {
      at(560, -170, 0, 1.25, () => bigWheel(hour));
      terrace(hour, 20, 0.8, 1);
      at(-600, -330, -0.04, 0.8, () => clockTower(hour));
      atop(() => wash(alpha(hour.sky[2], 0.45)));
    }),
  );
  mist(14, hour.sky[4], 0.5);
  terrace(hour, 74, 0.3, 2);
  mist(78, hour.sky[3], 0.6);
  yard(hour);
  multiplied(() =>
    wash(radial(0, -250, 860, '#ffffff', '#ffffff', '#f8e8e8', '#906878', '#402038', '#1c0c20')),
  );
  both(() => {
    inside(box(0, -500, 880, 1200), () => pavilion(hour));
  });
  wash(linear(0, 170, 0, 270, alpha(hour.deep, 0), alpha(hour.deep, 0.7)));
  both(fadeEdges);
}
