// Her room: four torn skies, sewn together over the void.
import { at, both, fill, glow, haze, inside, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, type Tone } from '../kit/palette';
import { between, line, poly, random, range, type Spot, star, tube } from '../kit/paths';
import { fadeEdges } from '../stage/mood';
import { edgeLight } from '../stage/shading';
import { halo } from './halo';
import {
  BROCADE,
  DUSK,
  GILT,
  GLEAM,
  LILAC,
  NIGHT,
  sliver,
  VELVET,
  type Wear,
  weave,
} from './materials';
import { reel } from './notions';
import { allRoad, rainAndSwords, shadows, spires } from './skies';

/** The tear between the upper and the lower sky, from behind the arena outward. */
const TEAR: readonly [Spot, Spot] = [
  [250, -40],
  [900, -170],
];
const GAPS = [13, 24, 40];
const VOID_LIGHTS = [LILAC, '#f8a4ec', '#ffc868'];
/** Each sky's side, whether it is above the tear or below, and a place on its horizon. */
const SKIES = [
  [spires, -1, -1, [-520, -170]],
  [rainAndSwords, 1, -1, [480, -170]],
  [shadows, -1, 1, [-540, 110]],
  [allRoad, 1, 1, [500, 50]],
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
    wash(alpha(DUSK, 0.16));
    weave(900, NIGHT, 0.16, 6);
  });
  edgeLight(shape, alpha(NIGHT, 0.6), 0, end * 14, 8);
  stroke(line(edge), NIGHT, 5);
  stroke(line(edge), '#d8d2ea', 2);
  for (const [x, y] of edge)
    stroke(
      `M${x} ${y}q${roll(-6, 6)} ${-end * 6} ${roll(-9, 9)} ${-end * roll(4, 18)}`,
      '#d8d2eaaa',
      1,
    );
}

/** About its middle, standing upright. One that has snapped curls back on each side. */
function greatStitch(reach: number, hasSnapped: boolean): void {
  const cords = hasSnapped
    ? [1, -1].map((end) => [
        0,
        end * reach,
        6,
        end * reach * 0.3,
        end * 30,
        end * reach * 0.2,
        end * 34,
        end * reach * 0.7,
      ])
    : [[0, -reach, 9, -reach / 3, 9, reach / 3, 0, reach]];
  for (const end of [-1, 1]) haze(0, end * reach, 16, NIGHT, 1);
  for (const cord of cords) {
    const shape = tube(cord, (t) =>
      hasSnapped ? 6 * (1 - t * t) : 3.5 + Math.sin(t * Math.PI) * 3.5,
    );
    const twist = () => {
      for (const i of range(22)) stroke(`M-40 ${i * 8 - 120}l80 60`, alpha(GILT.shade, 0.8), 1.5);
    };
    lit('#ffb040', 14, () => fill(shape, GILT.base));
    solid(shape, GILT, 3, { ink: 2.6, light: [-1, 0], detail: twist });
  }
}

function sew(wear: Wear): void {
  const reach = GAPS[wear] + 26;
  const hasSnapped = (place: number) => (place * 3 + 1) % 5 < wear * 1.4;
  both((side) => {
    for (const place of range(10))
      at(...between(...TEAR, 0.17 + place * 0.085), 0.22, 1, () =>
        greatStitch(reach, hasSnapped(place + side + 1)),
      );
  });
  for (const place of range(8))
    at(0, 270 + place * 52, 1.8, 1, () => greatStitch(reach, hasSnapped(place)));
}

/** Her skirts fall behind the arena, and its frame stands out against them. */
function skirts(): void {
  const cloth = 'M-4 -230H300C380 -120 340 40 400 190Q430 270 480 300Q240 350 -4 330Z';
  const folds = () => {
    for (const i of range(7))
      fill(
        sliver([200 + i * 16, -200, 270 + i * 18, 0, 200 + i * 26, 160, 190 + i * 44, 340], 6),
        BROCADE.shade,
      );
    wash(linear(0, -100, 0, 320, alpha(NIGHT, 0.35), alpha(NIGHT, 0.9)));
  };
  both(() => solid(cloth, BROCADE, 8, { light: [-1, 0], detail: folds }));
}

const dim = (yarn: Tone): Tone => ({ ...yarn, rim: yarn.under });

export function seam(wear: Wear): void {
  const light = VOID_LIGHTS[wear];
  const roll = random(1);
  wash(DUSK);
  both(() => {
    for (const step of range(6)) glow(...between(...TEAR, step / 5), 130, light, 0.5, 0.6);
  });
  glow(0, 420, 240, light, 0.6);
  for (const _ of range(500)) fill(star(roll(-880, 880), roll(-620, 680), roll(1, 4)), GLEAM);
  for (const sky of SKIES) patch(sky, GAPS[wear]);
  wash(alpha(['#1c1050', '#380c48', '#300c18'][wear], 0.14 + wear * 0.12));
  sew(wear);
  at(0, -318, 0, 1, () => halo(wear));
  skirts();
  // The fighter stands on one reel, and an ally on the other.
  at(-528, 262, 0, 1, () => reel(92, 122, dim(BROCADE)));
  at(522, 262, 0, 1, () => reel(80, 98, dim(VELVET)));
  wash(linear(0, 150, 0, 250, alpha(NIGHT, 0), alpha(NIGHT, 0.72)));
  both(fadeEdges);
}
