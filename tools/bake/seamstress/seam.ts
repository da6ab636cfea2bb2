// Her room: four torn skies, sewn together over the void.
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, mix, type Tone } from '../kit/palette';
import { between, line, poly, random, range, type Spot, star, tube } from '../kit/paths';
import { fadeEdges } from '../stage/mood';
import { edgeLight } from '../stage/shading';
import { heavyVelvet } from './gown';
import { halo, radiance } from './halo';
import { BROCADE, DUSK, GILT, GLEAM, NIGHT, VELVET, type Wear, weave } from './materials';
import { reel } from './notions';
import { allRoad, rainAndSwords, shadows, spires } from './skies';

/** The tear between the upper and the lower sky, from behind the arena outward. */
const TEAR: readonly [Spot, Spot] = [
  [250, 10],
  [900, -130],
];
const GAPS = [12, 20, 30];
const VOID_LIGHTS = ['#9c78ff', '#6c38c0', '#28105c'];
/** Each sky's side, whether it is above the tear or below, and a place on its horizon. */
const SKIES = [
  [spires, -1, -1, [-530, -140]],
  [rainAndSwords, 1, -1, [480, -140]],
  [shadows, -1, 1, [-700, 130]],
  [allRoad, 1, 1, [500, 76]],
] as const;

function ragged(corners: readonly Spot[], seed: number): Spot[] {
  const roll = random(seed);
  return corners.slice(1).flatMap((to, leg) =>
    range(44).map((i): Spot => {
      const [x, y] = between(corners[leg], to, i / 44);
      const wander = Math.sin(i * 0.6 + seed) * 5;
      return [x + wander + roll(-4, 4), y + wander + roll(-4, 4)];
    }),
  );
}

function patch([paint, side, end, horizon]: (typeof SKIES)[number], gap: number): void {
  const corners: Spot[] = [
    [gap, end * 760],
    [gap, end * gap],
    ...TEAR.map(([x, y]): Spot => [x, y + end * gap]),
  ];
  const edge = ragged(corners, side + end * 2 + 5).map(([x, y]): Spot => [x * side, y]);
  const shape = poly([...edge, [side * 900, end * 760]]);
  const roll = random(9);
  inside(shape, () => {
    at(horizon[0], horizon[1], 0, 1, paint);
    wash(alpha('#140a44', 0.55));
    weave(900, NIGHT, 0.16, 6);
  });
  edgeLight(shape, alpha(NIGHT, 0.6), 0, end * 14, 8);
  stroke(line(edge), NIGHT, 5);
  stroke(line(edge), '#8c78d0', 2);
  for (const [x, y] of edge)
    stroke(
      `M${x} ${y}q${roll(-6, 6)} ${-end * 6} ${roll(-9, 9)} ${-end * roll(4, 18)}`,
      '#8c78d088',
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
  for (const end of [-1, 1]) haze(0, end * reach, 12, NIGHT, 1);
  for (const cord of cords) {
    const shape = tube(cord, (t) =>
      hasSnapped ? 3.4 * (1 - t * t) : 2.2 + Math.sin(t * Math.PI) * 2,
    );
    lit('#ffa030', 14, () => fill(shape, GILT.base));
    solid(shape, { ...GILT, base: '#ffd868' }, 2, { ink: 3, rim: 1, light: [-1, 0] });
  }
}

function sew(wear: Wear): void {
  const reach = GAPS[wear] + 26;
  const cross = (place: number) => {
    for (const way of [-1, 1])
      at(0, 0, way * 0.5, 1, () => greatStitch(reach, (place * 3 + way + 2) % 5 < wear * 1.4));
  };
  both((side) => {
    for (const place of range(2))
      at(...between(...TEAR, 0.74 + place * 0.16), -0.2, 1, () => cross(place + side + 1));
  });
}

/** Her skirts fall behind the arena, and its frame stands out against them. */
function skirts(): void {
  const cloth = 'M-4 -230H290C330 -120 400 -70 450 40S520 220 600 320Q300 380 -4 350Z';
  const folds = range(6).map((i) => [
    230 + i * 14,
    -170,
    260 + i * 32,
    0,
    250 + i * 44,
    140,
    270 + i * 58,
    350,
  ]);
  both(() => {
    heavyVelvet(cloth, folds);
    fill(cloth, linear(0, -100, 0, 340, alpha(NIGHT, 0.65), alpha(NIGHT, 0.3), alpha(NIGHT, 0.9)));
  });
}

const dim = (yarn: Tone): Tone => ({ ...yarn, rim: yarn.under });

export const allyReel = () => reel(80, 98, dim(VELVET));

export function seam(wear: Wear): void {
  const light = VOID_LIGHTS[wear];
  const roll = random(1);
  wash(mix(DUSK, NIGHT, wear / 2));
  both(() => {
    for (const step of range(6)) glow(...between(...TEAR, step / 5), 170, light, 0.7, 0.6);
  });
  glow(0, 420, 240, light, 0.6);
  for (const _ of range(500)) fill(star(roll(-880, 880), roll(-620, 680), roll(1, 4)), GLEAM);
  for (const sky of SKIES) patch(sky, GAPS[wear]);
  both(() => {
    for (const step of range(8)) glow(...between(...TEAR, step / 7), 90, light, 0.24, 0.8);
  });
  sew(wear);
  // The worlds are far off, and all the light is hers.
  wash(alpha(NIGHT, 0.5 + wear * 0.04));
  wash(linear(0, -160, 0, 120, alpha(NIGHT, 0), alpha(NIGHT, 0.45)));
  glow(0, -170, 800, '#5c38d8', 0.8, 0.62);
  at(0, -318, 0, 1, () => {
    radiance(wear);
    halo(wear);
  });
  skirts();
  // The fighter stands on it.
  at(-528, 262, 0, 1, () => reel(92, 122, dim(BROCADE)));
  wash(linear(0, 40, 0, 220, alpha(NIGHT, 0), alpha(NIGHT, 0.7)));
  wash(radial(0, -200, 860, ...[0, 0, 0, 0.15, 0.6].map((dark) => alpha(NIGHT, dark))));
  both(fadeEdges);
}
