// Jack plays in a toy theatre: a painted sunburst, a town of blocks for the wings, and velvet in front.
import { HORNS } from '../../../game/run/descent/content/waves/wound-up';
import { PIXELS_PER_UNIT } from '../../../renderer/modes/run/descent/stage/atlas';
import {
  at,
  atop,
  both,
  erased,
  fill,
  haze,
  inside,
  layer,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, fogged, INK, mix, type Tone, tone } from '../kit/palette';
import {
  along,
  box,
  type Curve,
  cubic,
  oval,
  pentacle,
  polar,
  poly,
  random,
  range,
  TAU,
  tube,
} from '../kit/paths';
import { CUSTARD } from '../rigs/toys';
import type { Mood } from '../stage/mood';
import { edgeLight } from '../stage/shading';
import { audience } from './audience';
import type { Scenery } from './chamber';
import { shadeFloor } from './footing';
import { BOARDS, floorboards } from './tarmac';
import { TOPPERS } from './toy-town';

const SUN = { y: -300, r: 250, rays: 36, lamps: 44 };
/** What the shadows turn to, away from the sun. */
const PLUM = '#2c0c44';
const NIGHT = '#10041c';
const DUSK = '#280a34';
const VELVET = tone('#4c0a2c', '#14041c', '#ff8458', '#801838');
/** From far to near: a block's side, how high the towers stand, and how dark they are. */
const RANKS = [
  { size: 24, top: -190, dark: 0.3 },
  { size: 36, top: -70, dark: 0.62 },
  { size: 48, top: 50, dark: 0.9 },
];
const FOOT_Y = 200;
/** Where the curtain is tied back. */
const TIE = [648, -250];

function sunburst({ light, glass, fog, deep, isEclipsed }: Mood): void {
  const { y, r, rays, lamps } = SUN;
  const red = mix(glass, '#d81038', 0.6);
  const shades = (...near: string[]) => radial(0, y, 940, ...near, PLUM, deep);
  wash(shades(light, mix(light, glass, 0.5), glass, red, mix(red, fog, 0.7)));
  for (const i of range(rays / 2)) {
    const edges = [0, 1].map((side) => polar(0, y, 1400, ((i * 2 + side + 0.5) * TAU) / rays));
    fill(
      poly([[0, y], ...edges]),
      shades(glass, glass, red, mix(red, fog, 0.8), mix(fog, PLUM, 0.6)),
    );
  }
  for (const i of range(24))
    at(0, y, (i * TAU) / 24, 1, () => {
      const tongue = `M${r} -32Q${r + 30} -22 ${r + (i % 2 ? 58 : 96)} 0Q${r + 30} 22 ${r} 32Z`;
      stroke(tongue, fog, 4);
      fill(tongue, mix(glass, '#ffd050', isEclipsed ? 0.2 : 0.8));
      inside(tongue, () => fill(box(r, 0, 100, 40), alpha(glass, 0.6)));
    });
  fill(
    oval(0, y, r),
    isEclipsed ? deep : radial(0, y, r, '#ffffff', '#fffce8', '#fff4c0', '#ffd878'),
  );
  stroke(oval(0, y, r), fog, 22);
  stroke(oval(0, y, r), red, 16);
  for (const i of range(lamps)) fill(oval(...polar(0, y, r, (i * TAU) / lamps), 5), '#fff8d8');
}

/** The sun is on the side that is toward the middle of the stage. */
function tower(x: number, top: number, size: number, paint: Tone, roll: ReturnType<typeof random>) {
  const look = { ink: 2.6, rim: 1.4, light: [-Math.sign(x), 0] };
  at(x, top, 0, size / 40, () => solid(TOPPERS[Math.floor(roll(0, 3))], paint, 12, look));
  for (let y = top; y < FOOT_Y; y += size)
    at(x + roll(-0.07, 0.07) * size, y + size / 2, 0, size / 40, () => {
      solid(box(-20, -20, 40, 40), paint, 9, look);
      const mark = roll();
      if (mark < 0.3) fill('M-5 10V-4a5 5 0 0 1 10 0V10Z', '#ffb060');
      else fill(mark < 0.6 ? pentacle(0, 0, 11) : oval(0, 0, 8), paint.shade);
    });
}

function wings({ glass, fog, deep }: Mood): void {
  const mist = mix(fog, glass, 0.3);
  for (const [rank, { size, top, dark }] of RANKS.entries()) {
    const roll = random(rank + 5);
    const base = mix(mist, PLUM, dark);
    const shade = mix(base, deep, 0.35);
    const paint = { base, shade, rim: glass, under: shade, ink: mix(base, deep, 0.6) };
    for (const side of [-1, 1])
      for (const i of range(Math.ceil(400 / size))) {
        const x = 366 + i * size * 1.34;
        tower(x * side, top - (x - 366) * 0.16 + (i % 2) * roll(30, 70), size, paint, roll);
      }
    wash(
      linear(0, top, 0, top + 260, alpha(mist, 0), alpha(mist, 0.8 - dark * 0.7), alpha(mist, 0)),
    );
  }
}

function curtain({ glass, deep }: Mood): void {
  const [x, y] = TIE;
  const fall = (i: number): Curve => [
    x + i * 14,
    y,
    x - 30 + i * 22,
    y + 120,
    x - 26 + i * 30,
    60,
    x - 20 + i * 34,
    230,
  ];
  const swag = (i: number): Curve => [
    400 + i * 44,
    -640,
    410 + i * 44,
    -440,
    520 + i * 30,
    -330,
    x + i * 9,
    y,
  ];
  for (const i of range(11))
    for (const d of [tube(fall(i), (t) => 10 + t * 12), tube(swag(i), (t) => 34 - t * 24)]) {
      stroke(d, INK, 4);
      fill(d, mix(VELVET.base, deep, i / 11));
      edgeLight(d, VELVET.shade, 20, -6);
      edgeLight(d, mix(VELVET.under, deep, i / 8), 9, -3);
      edgeLight(d, alpha(glass, 0.95 - i * 0.17), 2.4, -1);
    }
  const hem = [366, -640, 378, -430, 500, -312, x - 6, y + 9];
  const gold = fogged(CUSTARD, PLUM, 0.35);
  stroke(cubic(hem), INK, 10);
  stroke(cubic(hem), gold.base, 5);
  for (const i of range(18)) {
    const [atX, atY] = along(hem, 0.25 + i / 24);
    solid(oval(atX - 3, atY + 11, 4.6, 6), gold, 2, { ink: 2.6, rim: 0.8 });
  }
}

function foreground(mood: Mood): void {
  layer(() => {
    both(() => curtain(mood));
    atop(() =>
      wash(radial(0, SUN.y, 700, ...[0, 0, 0.2, 0.55, 0.8].map((each) => alpha(NIGHT, each)))),
    );
  });
  layer(() => {
    audience();
    erased(() => wash(linear(0, 200, 0, 270, alpha(INK, 0), INK)));
  });
}

export const TOY_THEATRE: Scenery = {
  ground: {
    ...BOARDS,
    reach: 1300,
    floor(mood) {
      floorboards(mood);
      foreground(mood);
      shadeFloor();
    },
  },
  backdrop(mood) {
    sunburst(mood);
    // The light pools on him, and the rest of the theatre sinks into fog.
    const dusk = [0, 0, 0, 0.46, 0.76, 0.9, 0.94].map((each) => alpha(DUSK, each));
    at(0, SUN.y - 30, 0, [1, 0.8], () => wash(radial(0, 0, 700, ...dusk)));
    layer(() => {
      wings(mood);
      atop(() =>
        wash(linear(0, -240, 0, 160, alpha(DUSK, 0.72), alpha(NIGHT, 0.74), alpha(DUSK, 0.6))),
      );
    });
    both(() => haze(490, 140, 270, mix(mood.glass, '#d81038', 0.5), 0.8, 0.42));
    for (const { x, y } of Object.values(HORNS))
      haze(x * PIXELS_PER_UNIT * 1.12, -y * PIXELS_PER_UNIT, 190, '#58c018', 0.95);
  },
};
