// Her room: four torn skies, sewn together over the void.
import { progress } from '../../../game/core/maths';
import {
  at,
  both,
  fill,
  glow,
  inside,
  linear,
  lit,
  radial,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { between, cubic, line, poly, random, range, type Spot, star } from '../kit/paths';
import { sculpt } from '../minder/sculpt';
import { fadeEdges } from '../stage/mood';
import { SATIN } from './glazes';
import { FURY, GILT, LILAC, NIGHT, sliver, VELVET, type Wear, weave } from './materials';
import { reel } from './notions';
import { allRoad, rainAndSwords, shadows, spires } from './skies';
import { vine } from './sleeves';

/** The tear between an inner and an outer sky, from below the arena up and outward. */
const TEAR: readonly [Spot, Spot] = [
  [150, 760],
  [800, -760],
];
/** It is still sewn shut for this share of its length, and then widens to one of these. */
const TORN_FROM = 0.49;
const GAPS = [20, 26, 32];
const VOID_LIGHTS = ['#181454', '#20145c', '#1c1860'];
const DEPTHS = '#07031e';
const FOG = '#303898';
/** Each sky's side, whether it is inside the tear or outside, and a place on its horizon. */
const SKIES = [
  [spires, -1, -1, [-470, -150]],
  [rainAndSwords, 1, -1, [440, -170]],
  [shadows, -1, 1, [-740, 20]],
  [allRoad, 1, 1, [540, 190]],
] as const;

const gapAt = (share: number, gap: number) => progress(share, TORN_FROM, 1) * gap;

function ragged(corners: readonly Spot[], seed: number): Spot[] {
  const roll = random(seed);
  return corners.slice(1).flatMap((to, leg) =>
    range(70).map((i): Spot => {
      const [x, y] = between(corners[leg], to, i / 70);
      const wander = Math.sin(i * 0.45 + seed) * 7;
      return [x + wander + roll(-4, 4), y + wander + roll(-4, 4)];
    }),
  );
}

function patch([paint, side, end, horizon]: (typeof SKIES)[number], gap: number): void {
  const corners = [0, TORN_FROM, 1].map((share): Spot => {
    const [x, y] = between(...TEAR, share);
    return [x + end * gapAt(share, gap), y];
  });
  const edge = ragged(corners, side + 5).map(([x, y]): Spot => [x * side, y]);
  const torn = edge.slice(edge.length / 2);
  const far = end > 0 ? side * 900 : 0;
  const shape = poly([...edge, [far, -760], [far, 760]]);
  const roll = random(9);
  inside(shape, () => {
    at(horizon[0], horizon[1], 0, 1, paint);
    using({ globalCompositeOperation: 'color' }, () => wash(alpha(FOG, 0.78)));
    wash(alpha(end > 0 ? '#060424' : '#0a0838', 0.66));
    weave(900, NIGHT, 0.16, 6);
  });
  lit('#5848e0', 26, () => stroke(line(torn), '#403898', 1.6));
  for (const [x, y] of torn)
    stroke(
      `M${x} ${y}q${-end * side * 5} ${roll(-6, 6)} ${-end * side * roll(3, 12)} ${roll(-9, 9)}`,
      '#403898',
      1,
    );
}

/** A running stitch follows each lip of the tear. */
function sew(gap: number): void {
  const [foot, head] = [between(...TEAR, TORN_FROM), TEAR[1]];
  both(() => {
    for (const lip of [-1, 1])
      stroke(
        line([
          [foot[0] + lip * 16, foot[1]],
          [head[0] + lip * (gap + 20), head[1]],
        ]),
        alpha(GILT.base, 0.14),
        2,
        [9, 9],
      );
  });
}

/** Her mantle falls from her shoulders, and her arms and her frame stand out against it. */
function mantle(): void {
  const hem = [400, -210, 500, -90, 480, 90, 660, 250];
  const cloth = `M-60 -240H250Q360 -250 400 -210C${hem.slice(2)}Q600 400 -60 400Z`;
  both((side) => {
    const folds = range(5).map((i) =>
      sliver(
        [280 + i * 20, -240, 330 + i * 34 + side * 8, -60, 300 + i * 40, 120, 340 + i * 76, 400],
        13,
      ),
    );
    sculpt(
      cloth,
      { ...SATIN, colour: '#500c24', gleam: '#68102c', glare: undefined, rim: '#a06cc0' },
      20,
      {
        swellings: [[folds.join(''), 7, -22]],
        paint: () =>
          using({ globalAlpha: 0.6 }, () => {
            for (const inset of [8, 36])
              at(-inset, 0, 0, 1, () => stroke(cubic(hem), GILT.base, 2.4));
            at(-22, 0, 0, 1, () => vine(hem, 24));
          }),
      },
    );
  });
}

const dim = (yarn: Tone): Tone => ({ ...yarn, rim: yarn.under });

export const allyReel = () => reel(80, 98, dim(VELVET));

export function seam(wear: Wear): void {
  const light = VOID_LIGHTS[wear];
  const roll = random(1);
  wash(linear(0, 0, 0, 40, light, DEPTHS));
  for (const sky of SKIES) patch(sky, GAPS[wear]);
  for (const _ of range(260)) fill(star(roll(-880, 880), roll(-620, 680), roll(1, 3)), LILAC);
  both(() => {
    for (const step of range(10)) glow(...between(...TEAR, 0.55 + step / 20), 130, '#4838c0', 0.16);
  });
  sew(GAPS[wear]);
  glow(0, -320, 640, '#5860f0', 0.85, 0.62);
  glow(0, -340, 400, '#b0a8ff', 0.8, 0.7);
  mantle();
  both(() => glow(330, 30, 260, FURY, 0.06 + wear * 0.03));
  wash(linear(0, -80, 0, 220, alpha(DEPTHS, 0), alpha(DEPTHS, 0.62)));
  wash(linear(0, 140, 0, 220, alpha(DEPTHS, 0), alpha(DEPTHS, 0.6)));
  wash(radial(0, -200, 860, ...[0, 0, 0, 0.2, 0.7].map((dark) => alpha(DEPTHS, dark))));
  both(fadeEdges);
}
