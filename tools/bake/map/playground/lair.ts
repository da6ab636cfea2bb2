// The Minder, who leans over a doll's house with the sun behind her, and the door that leads to her.

import { crack, pits } from '../../events/modelling';
import {
  at,
  atop,
  both,
  erased,
  fill,
  glow,
  inside,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK } from '../../kit/palette';
import { box, mirrored, oval, range, TAU } from '../../kit/paths';
import { bodice, hand as chinaHand, HANDS } from '../../minder/body';
import { minderHead } from '../../minder/minder-still';
import { puff } from '../../minder/sleeves';
import { roundabout } from './towers';
import { bunting, CHERRY, CREAM, clockFace, LAMPLIGHT, MUSTARD, NIGHT, rod, TEAL } from './toys';

const WALL = fogged(CREAM, '#7c1834', 0.42);

function sun(): void {
  for (const i of range(24))
    at(0, 0, (i * TAU) / 24, 1, () =>
      solid(`M-26 -240L0 ${i % 2 ? -274 : -296}L26 -240Z`, i % 2 ? CHERRY : MUSTARD, 8),
    );
  stroke(oval(0, 0, 252), INK, 8);
  fill(oval(0, 0, 252), radial(0, 0, 252, '#fffbe8', '#fff0c0', '#ffd080', '#ff8a4c'));
  at(0, 0, 0, 2.52, () => clockFace('#6e1230'));
}

export function loft(): void {
  at(0, -50, 0, 1, sun);
  erased(() => fill(box(-350, 200, 700, 100), INK));
  both(() => {
    at(0, 176, 0, 1, bodice);
    at(222, 110, 1.1, 1, puff);
  });
  const roof = mirrored('M0 150L268 150L330 226L0 226');
  const tiles = () => {
    for (const row of range(3).reverse())
      for (const i of range(20))
        solid(
          `M${-350 + i * 36 + (row % 2) * 18} ${140 + row * 24}h36v22a18 16 0 0 1 -36 0Z`,
          CHERRY,
          6,
          { light: [0, -1] },
        );
  };
  solid(roof, CHERRY, 6, { detail: tiles, ink: 6 });
  rod('M-272 150H272', CREAM, 11);
}

/** Low enough that the clock's hand is seen over her bonnet. */
export const head = () => at(0, 26, 0, 0.84, minderHead);

/** It drums on the roof. */
export const hand = () => at(10, -6, 0.1, 0.95, () => chinaHand(HANDS.splayed));

/** Somebody small is at each, looking out for whoever will fetch them. */
function casement(x: number, y: number, isWatched: boolean): void {
  at(x, y, 0, 1, () => {
    const pane = 'M-14 20V-10A14 14 0 0 1 14 -10V20Z';
    both(() => solid(box(15, -14, 9, 34), TEAL, 2, { ink: 2.2 }));
    stroke(pane, INK, 4);
    fill(pane, linear(0, -24, 0, 20, '#ff8a3c', LAMPLIGHT, '#fff6d8'));
    if (isWatched) fill(`${oval(2, 4, 6.5)}M-7 20Q2 0 11 20Z`, '#4c0c30');
    stroke('M0 -24V20M-14 -4H14', INK, 1.5);
    solid(box(-19, 20, 38, 4), CREAM, 1, { ink: 2 });
    glow(0, 0, 40, '#ff8a3c', 0.25);
  });
}

/** Its threshold is the origin. It narrows to the door, which leaves air for the last slides. */
export function dollsHouse(): void {
  const front = mirrored('M0 -242L138 -242L138 -150Q90 -150 78 -110L78 126L0 126');
  const boards = () => {
    for (const i of range(34)) stroke(`M-140 ${-240 + i * 11}h280`, alpha(INK, 0.25), 1);
    // Nobody has painted it in a long while.
    pits(260, [-140, -240, 140, 20]);
    crack(-70, -150, 1.7, 80);
    crack(66, -240, 1.5, 70);
    wash(
      linear(
        -138,
        0,
        138,
        0,
        alpha(NIGHT, 0.6),
        alpha(NIGHT, 0.1),
        alpha(NIGHT, 0.1),
        alpha(NIGHT, 0.5),
      ),
    );
    wash(linear(0, -242, 0, -200, alpha(NIGHT, 0.9), alpha(NIGHT, 0)));
  };
  solid(front, WALL, 10, { detail: boards, ink: 5 });
  for (const [i, x] of [-102, -34, 34, 102].entries()) casement(x, -190, i !== 2);
  rod('M-138 -152H138', TEAL, 5);
  both(() => bunting([6, -150, 40, -128, 100, -128, 136, -150], 8, 15, 0.15));
  atop(() => wash(linear(0, -90, 0, 70, alpha(NIGHT, 0), NIGHT)));
  erased(() => wash(linear(0, 20, 0, 120, alpha(INK, 0), INK)));
  both(() => rod('M52 -8V-106', CREAM, 9));
  solid('M-68 -104L0 -146L68 -104Z', CHERRY, 5);
  at(0, -120, 0, 0.12, () => {
    solid(oval(0, 0, 100), CREAM, 10, { ink: 20 });
    stroke('M-40 -70L0 0L2 56', INK, 12);
  });
  const door = 'M-36 -8V-64A36 36 0 0 1 36 -64V-8Z';
  stroke(door, INK, 6);
  inside(door, () => {
    fill(door, linear(0, -100, 0, -8, '#8c1634', '#ff8a3c', '#fff6d8'));
    // The bars of a cot.
    stroke(
      'M-27 -100V-54M-13 -100V-54M0 -100V-54M13 -100V-54M27 -100V-54M-36 -54H36',
      '#4c0c30',
      3.6,
    );
  });
  at(0, 2, 0, [1.5, 1.05], roundabout);
  glow(0, -20, 110, '#ff8a3c', 0.35);
}
