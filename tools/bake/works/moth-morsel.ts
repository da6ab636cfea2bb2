// A world with a bite out of it, in Moth's claw. The wrist is at the origin.
import { AMBER, CLARET } from '../foes/natives/moth-fur';
import { at, atop, erased, fill, glow, inside, layer, radial, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { mirrored, oval, polar, range, star } from '../kit/paths';
import { sculpt } from '../minder/sculpt';
import { edgeLight } from '../stage/shading';
import { finger, SHELL, shadowed } from './moth-arm';

const WORLD = { y: -80, r: 47 };
const LAND = [
  'M-50 6Q-34 0 -26 10Q-12 8 -14 20Q-4 28 -14 36L-20 50H-50Z',
  'M4 -50Q2 -32 14 -28Q6 -16 16 -8Q10 4 22 10Q24 24 32 16Q40 2 34 -6Q44 -12 52 -20V-50Z',
  'M2 18Q12 16 12 26Q4 32 2 18Z',
];
/** From the crust in to the core: how far each lies from the edge of the bite. */
const STRATA = [
  [INK, 15],
  ['#a83820', 13],
  ['#ff9030', 9],
  ['#fff0a0', 5],
  [INK, 1.6],
] as const;
const toothmarks = (margin: number) =>
  range(4)
    .map((i) => oval(...polar(-42, -30, 20, i * 0.85 - 0.6), 12 + margin))
    .join('') + oval(-42, -30, 22);

function spires(): void {
  for (const [i, height] of [10, 17, 12, 8].entries())
    at(0, 0, i * 0.22 + 0.05, 1, () => {
      const d = `M-4 ${2 - WORLD.r}v${-height}l4 -7l4 7v${height}Z`;
      stroke(d, INK, 3);
      fill(d, AMBER.rim);
      fill(oval(0, 2 - WORLD.r - height * 0.7, 1.3, 2), INK);
    });
}

function world(): void {
  const globe = oval(0, 0, WORLD.r);
  spires();
  stroke(globe, INK, 5);
  fill(globe, radial(-10, -14, 64, '#c8f0ff', '#58a8ff', '#2848c8'));
  inside(globe, () => {
    for (const d of LAND) {
      stroke(d, '#103858', 2.6);
      fill(d, '#78d060');
    }
  });
  edgeLight(globe, alpha(CLARET.shade, 0.5), -10, -11);
  edgeLight(globe, '#e8ffff', -2, 2);
  atop(() => {
    for (const [colour, margin] of STRATA) fill(toothmarks(margin), colour);
  });
  erased(() => fill(toothmarks(0), INK));
}

export function morsel(): void {
  shadowed(() => {
    finger(
      [
        [-12, -18],
        [-44, -30],
        [-60, -56],
      ],
      [-62, -74],
      [-44, -80],
      8.5,
    );
    finger(
      [
        [12, -18],
        [50, -36],
        [66, -72],
      ],
      [66, -96],
      [44, -106],
      8.5,
    );
    at(0, WORLD.y, 0, 1, () => layer(world));
    sculpt(mirrored('M0 8L12 8Q14 -8 26 -22Q16 -34 0 -32'), SHELL, 10);
    finger(
      [
        [10, -18],
        [30, -40],
        [36, -62],
      ],
      [36, -76],
      [24, -86],
      8,
    );
    finger(
      [
        [-6, -16],
        [-12, -38],
        [-8, -54],
      ],
      [-6, -64],
      [4, -72],
      8,
    );
  });
  glow(-26, WORLD.y - 20, 44, AMBER.base, 0.5);
  for (const i of range(4)) fill(star(-44 - i * 9, WORLD.y - 36 + (i % 2) * 16, 6 - i), AMBER.rim);
}
