// The doll's house in the Minder's lap, whose door leads to her.

import { MAP_LOOKS } from '../../../../renderer/modes/run/descent/map/map-looks';
import { casting, pits } from '../../events/modelling';
import { at, both, fill, glow, inside, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK } from '../../kit/palette';
import { box, mirrored, oval, range } from '../../kit/paths';
import { restingArm } from './minder';
import { roundabout } from './towers';
import { CHERRY, CREAM, LAMPLIGHT, NIGHT, rod, TEAL } from './toys';

const TILE = fogged(CHERRY, NIGHT, 0.3);
const WALL = fogged(TEAL, NIGHT, 0.5);
const TRIM = fogged(CREAM, '#4c0c30', 0.45);

function roof(): void {
  const tiles = () => {
    for (const row of range(5).reverse())
      for (const i of range(12))
        solid(
          `M${-118 + i * 20 + (row % 2) * 10} ${-186 + row * 12}h20v11a10 9 0 0 1 -20 0Z`,
          TILE,
          3,
          {
            light: [0, -1],
            ink: 2,
          },
        );
  };
  solid(mirrored('M0 -176L84 -176L112 -122L0 -122'), TILE, 4, { detail: tiles, ink: 5 });
}

/** Somebody small is at each, looking out for whoever will fetch them. */
function casement(): void {
  const pane = 'M-14 20V-10A14 14 0 0 1 14 -10V20Z';
  both(() => solid(box(15, -14, 9, 34), TILE, 2, { ink: 2.2 }));
  stroke(pane, INK, 4);
  fill(pane, linear(0, -24, 0, 20, '#ff8a3c', LAMPLIGHT, '#fff6d8'));
  fill(`${oval(2, 4, 6.5)}M-7 20Q2 0 11 20Z`, '#4c0c30');
  stroke('M0 -24V20M-14 -4H14', INK, 1.5);
  solid(box(-19, 20, 38, 4), CREAM, 1, { ink: 2 });
  glow(0, 0, 40, '#ff8a3c', 0.25);
}

/** Its threshold is the origin. */
export function dollsHouse(): void {
  const front = box(-98, -126, 196, 132);
  const boards = () => {
    for (const i of range(12)) stroke(`M-98 ${-i * 11}h196`, alpha(INK, 0.25), 1);
    // Nobody has painted it in a long while.
    pits(120, [-98, -126, 98, 6]);
    wash(linear(0, -126, 0, -90, alpha(NIGHT, 0.9), alpha(NIGHT, 0)));
  };
  casting(16, () => {
    solid(front, WALL, 10, { detail: boards, ink: 5 });
    solid(box(-70, -198, 20, 40) + box(-74, -204, 28, 8), TILE, 4);
    roof();
  });
  both(() => {
    rod('M95 -118V4', TRIM, 7);
    rod('M0 -30H95', TRIM, 3);
  });
  for (const x of [-70, 70]) at(x, -66, 0, 0.8, casement);
  at(0, 0, 0, 0.84, porch);
  at(0, 2, 0, [1.46, 1.1], () => roundabout(['#ffd890', '#f09048']));
  glow(0, -20, 110, '#ff8a3c', 0.45);
  const { nose } = MAP_LOOKS.playground.lair.wide;
  at(nose.x, nose.y, 0, 1, restingArm);
}

function porch(): void {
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
}
