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
  solid,
  stroke,
  using,
  wash,
} from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { between, box, line, oval, poly, random, range, type Spot, star, tube } from '../kit/paths';
import { fadeEdges } from '../stage/mood';
import { halo, radiance } from './halo';
import { DUSK, FURY, GILT, LILAC, NIGHT, VELVET, type Wear, weave } from './materials';
import { reel } from './notions';
import { allRoad, rainAndSwords, shadows, spires } from './skies';

/** The tear between an inner and an outer sky, from below the arena up and outward. */
const TEAR: readonly [Spot, Spot] = [
  [150, 760],
  [800, -760],
];
/** It is still sewn shut for this share of its length, and then widens to one of these. */
const TORN_FROM = 0.49;
const GAPS = [42, 52, 62];
const VOID_LIGHTS = ['#5c40d8', '#8038d0', '#7040e0'];
/** It rises behind her frame, and just clears the top of the window. */
const HALO = { y: -104, size: 1.3 };
const DEPTHS = '#0a0434';
const FOG = '#48389c';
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
    wash(alpha(end > 0 ? '#0a0630' : '#181054', 0.56));
    weave(900, NIGHT, 0.16, 6);
  });
  lit('#8c68ff', 26, () => stroke(line(torn), LILAC, 2));
  for (const [x, y] of torn)
    stroke(
      `M${x} ${y}q${-end * side * 5} ${roll(-6, 6)} ${-end * side * roll(3, 12)} ${roll(-9, 9)}`,
      '#7c64d8',
      1,
    );
}

/** About its middle, standing upright. One that has snapped curls back on each side. */
function greatStitch(reach: number, hasSnapped: boolean): void {
  const cords = hasSnapped
    ? [1, -1].map((end) => [
        0,
        end * reach,
        0,
        end * 4,
        end * 16,
        end * 14,
        end * 14,
        end * reach * 0.55,
      ])
    : [[0, -reach, 5, -reach / 3, 5, reach / 3, 0, reach]];
  for (const end of [-1, 1]) fill(oval(0, end * reach, 4.5), NIGHT);
  for (const cord of cords) {
    const shape = tube(cord, (t) =>
      hasSnapped ? 2.2 * (1 - t * t) : 1.3 + Math.sin(t * Math.PI) * 1.2,
    );
    solid(shape, GILT, 2, { ink: 2.6, rim: 0.6, light: [-1, 0] });
  }
}

function sew(wear: Wear): void {
  both((side) => {
    for (const place of range(9)) {
      const share = TORN_FROM + 0.045 + place * 0.05;
      const reach = gapAt(share, GAPS[wear]) * 1.15 + 19;
      for (const way of [-1, 1])
        at(...between(...TEAR, share), 1.97 + way * 0.55, 1, () =>
          greatStitch(reach, (place * 5 + way + side + 2) % 13 < wear),
        );
    }
  });
}

/** Her skirts fall behind the arena, and its frame stands out against them. */
function skirts(): void {
  const cloth = 'M-4 -230H290C330 -100 326 120 400 330Q200 390 -4 360Z';
  both(() => fill(cloth, linear(0, -100, 0, 340, DUSK, NIGHT, NIGHT)));
}

/** A thicket of pins, close by. */
function thicket(): void {
  const roll = random(12);
  both(() => {
    for (const i of range(16))
      at(350 + i * 30, 300, roll(-0.4, 0.3), roll(0.7, 1.2), () => {
        const top = -70 - i * 5 - roll(0, 40);
        const shape = box(-2.5, top, 5, 260) + oval(0, top, 10);
        at(-1.5, -1.5, 0, 1, () => fill(shape, '#7c64d8'));
        fill(shape, NIGHT);
      });
  });
}

const dim = (yarn: Tone): Tone => ({ ...yarn, rim: yarn.under });

export const allyReel = () => reel(80, 98, dim(VELVET));

export function seam(wear: Wear): void {
  const light = VOID_LIGHTS[wear];
  const roll = random(1);
  wash(linear(0, 0, 0, 40, light, DEPTHS));
  both(() =>
    lit(LILAC, 16, () =>
      stroke(line([between(...TEAR, TORN_FROM), TEAR[1]]), LILAC, GAPS[wear] * 0.12),
    ),
  );
  for (const sky of SKIES) patch(sky, GAPS[wear]);
  for (const _ of range(260)) fill(star(roll(-880, 880), roll(-620, 680), roll(1, 3)), LILAC);
  both(() => {
    for (const step of range(10)) glow(...between(...TEAR, 0.55 + step / 20), 130, '#6848e0', 0.3);
  });
  sew(wear);
  glow(0, -330, 560, '#9c84ff', 0.8, 0.55);
  at(0, HALO.y - 160, 0, 1.05, () => radiance(wear));
  at(0, HALO.y, 0, HALO.size, () => {
    inside(box(-400, -400, 800, 310), () => halo(wear));
  });
  glow(0, -350, 300, '#ffffff', 0.35, 0.6);
  skirts();
  both(() => glow(330, 30, 260, FURY, 0.12 + wear * 0.05));
  thicket();
  wash(linear(0, -80, 0, 220, alpha(DEPTHS, 0), alpha(DEPTHS, 0.8)));
  wash(linear(0, 140, 0, 220, alpha(DEPTHS, 0), alpha(DEPTHS, 0.6)));
  wash(radial(0, -200, 860, ...[0, 0, 0, 0.2, 0.7].map((dark) => alpha(DEPTHS, dark))));
  both(fadeEdges);
}
