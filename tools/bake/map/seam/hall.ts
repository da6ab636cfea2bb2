import { sliver, strung } from '../../events/modelling';
import { dust, rays, vignette } from '../../kit/ossuary';
import {
  at,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  solid,
  stroke,
  using,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK, mix } from '../../kit/palette';
import { between, line, oval, polar, poly, random, range, type Spot, tube } from '../../kit/paths';
import { allRoad, rainAndSwords, shadows, spires } from '../../seamstress/skies';
import { LILAC, LINEN, NICKEL, needle, spool, THREAD, VIOLET_FOG, VOID } from './notions';

const LIGHT = [1100, 240] as const;
const TEAR_STEP = 9;

interface Sky {
  readonly world: () => void;
  readonly horizon: Spot;
  readonly corners: readonly Spot[];
  readonly edge: string;
}

// biome-ignore format: a sky's corners stay on one line.
const SKIES: readonly Sky[] = [
  { world: spires, horizon: [150, 262], edge: '#8dffd9',
    corners: [[-40, -30], [300, -30], [232, 130], [196, 300], [130, 400], [70, 370], [-40, 470]] },
  { world: rainAndSwords, horizon: [340, 212], edge: '#a8d0ff',
    corners: [[336, -30], [560, -30], [500, 120], [456, 270], [380, 318], [330, 300], [250, 372], [270, 140]] },
  { world: shadows, horizon: [540, 236], edge: '#ff9c88',
    corners: [[600, -30], [840, -30], [790, 150], [770, 300], [690, 380], [620, 310], [510, 340], [540, 130]] },
  { world: allRoad, horizon: [884, 150], edge: '#ffd890',
    corners: [[880, -30], [1320, -30], [1320, 330], [1000, 380], [900, 340], [816, 390], [830, 150]] },
];

/** The middle of each cross-stitch, down the three tears. */
// biome-ignore format: a tear to a line.
const CROSSES: readonly Spot[] = [
  [254, 122], [236, 206],
  [552, 44], [520, 126], [498, 210],
  [826, 128],
];
const CROSS = { reach: 50, height: 25, slant: 0.26, thread: 6.5 };

function torn(corners: readonly Spot[]): Spot[] {
  const roll = random(corners.length + Math.abs(corners[0][0]));
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const count = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / TEAR_STEP);
    return range(count).map((step) =>
      polar(...between(from, to, step / count), roll(0, step % 4 ? 3 : 10), roll(0, 6.3)),
    );
  });
}

function hang({ world, horizon, corners, edge }: Sky): void {
  const points = torn(corners);
  const shape = poly(points);
  const roll = random(horizon[0]);
  for (const [x, y] of points.filter((point) => point[1] > 280)) {
    const drop = roll(0, 1) ** 2 * 150 + 14;
    const thread = linear(0, y, 0, y + drop, alpha(edge, 0.5), alpha(edge, 0));
    stroke(`M${x} ${y}q${roll(-8, 8)} ${drop / 2} ${-drop * 0.2} ${drop}`, thread, 1);
  }
  lit(alpha(LILAC, 0.5), 22, () => fill(shape, INK));
  inside(shape, () => {
    at(...horizon, 0.1, 0.62, world);
    // It hangs in folds, like any other cloth.
    for (const i of range(26)) {
      const x = i * 56 + roll(-14, 14);
      const fold = linear(x, 0, x + 40, 9, alpha(VOID, 0), alpha(VOID, 0.24), alpha(edge, 0.05));
      fill(`M${x} 0h40l-110 500h-40Z`, fold);
    }
    wash(linear(0, 130, 0, 340, alpha('#180c48', 0.16), alpha('#180c48', 0.3), alpha(VOID, 0.8)));
    stroke(shape, alpha(INK, 0.4), 14);
  });
  const hem = mix(edge, LINEN.rim, 0.4);
  stroke(shape, linear(0, 160, 0, 380, hem, alpha(edge, 0.4)), 2.4);
}

/** A twisted thread that thins as it goes into the cloth at each end, and puckers it. */
function giantStitch(rise: number): void {
  const { reach, thread } = CROSS;
  const curve = [-reach, rise, -reach / 2, rise / 2 - 9, reach / 2, -rise / 2 - 9, reach, -rise];
  for (const side of [-1, 1])
    at(side * reach, -side * rise, 0, [side, 1], () => {
      for (const spread of [-16, 0, 16])
        sliver([0, 0, 10, spread * 0.3, 20, spread * 0.7, 36, spread], 2, alpha(INK, 0.22));
      fill(oval(0, 0, 6), INK);
    });
  const twists = () =>
    strung(curve, 14, (x, y, heading) =>
      at(x, y, heading, 1, () => {
        stroke('M-5 8Q0 4 4 -8', THREAD.shade, 1.5);
        stroke('M3 -1L5 -4', THREAD.rim, 1.6);
      }),
    );
  const shape = tube(curve, (t) => thread * (0.4 + 0.6 * Math.sin(t * Math.PI) ** 0.5));
  using({ shadowOffsetY: 9 }, () => lit(alpha(INK, 0.7), 6, () => fill(shape, INK)));
  solid(shape, THREAD, 4, { light: [0, -1], ink: 2.6, rim: 1, detail: twists });
}

function cross([x, y]: Spot): void {
  glow(x, y, 90, '#ff9a3c', 0.3);
  at(x, y, CROSS.slant, 1, () => {
    for (const side of [-1, 1]) giantStitch(side * CROSS.height);
  });
}

/** What she has dropped over the years, standing in the fog at the bottom of everything. */
function depths(): void {
  const roll = random(5);
  for (const [depth, colour] of ['#2c1c78', '#1c1250', '#100a30'].entries()) {
    const y = 570 + depth * 48;
    const shade = (look: typeof NICKEL) => fogged(look, colour, 0.96);
    for (const i of range(7)) {
      const x = i * 190 + roll(0, 130) + depth * 50;
      if ((i + depth) % 3)
        at(x, y - roll(60, 130), roll(-0.4, 0.4), 0.6 + depth * 0.3, () => needle(shade(NICKEL)));
      else
        at(x, y - 50, roll(-0.3, 0.3), 0.7 + depth * 0.2, () =>
          spool(44, 80, shade(THREAD), shade(NICKEL)),
        );
    }
    const crest = range(66).map((i) => [i * 20, y + Math.sin(i * 0.2 + depth * 2.4) * 22]);
    fill(poly([...crest, [1300, 720], [0, 720]]), colour);
    stroke(line(crest), alpha(LILAC, 0.3 - depth * 0.06), 1.4, [10, 8]);
    haze(700, y + 26, 700, '#8050f0', 0.28 - depth * 0.1, 0.1);
  }
}

export function hall(): void {
  wash(linear(0, 0, 0, 620, '#8060e8', VIOLET_FOG, VOID, VOID, '#140c3c', '#40289c'));
  haze(...LIGHT, 560, '#8a5cf0', 0.7);
  dust(160, LILAC, [0, 300, 1280, 600]);
  depths();
  for (const x of [250, 530, 820]) haze(x, 110, 210, '#9060ff', 1);
  for (const x of [250, 520, 816]) glow(x, 150, 130, '#e0e0ff', 0.6);
  for (const sky of SKIES) hang(sky);
  for (const middle of CROSSES) cross(middle);
  haze(640, 470, 560, VOID, 0.6, 0.36);
  rays(...LIGHT, 900, '#ffc890', 0.14, 30);
  wash(linear(0, 0, 0, 130, alpha(VOID, 0.9), alpha('#140840', 0.55), alpha('#140840', 0)));
  vignette(0.55);
}

/** The shoulder of a pincushion, which the player looks out from. */
export function cushion(): void {
  const crest = 'M0 586C160 566 330 610 420 670Q520 700 620 722';
  fill(`${crest}H0Z`, '#0b0720');
  stroke(crest, alpha(LILAC, 0.3), 1.4);
}
