import { at, fill, inside, linear, stroke } from '../../kit/paint';
import { alpha, INK, tone } from '../../kit/palette';
import { along, box, type Curve, cubic, diamond, oval, pentacle, range } from '../../kit/paths';
import { type Glaze, sculpt } from '../../kit/sculpt';
import { BRASS, LACQUER, TAFFETA } from '../../minder/glazes';
import { edgeLight } from '../../stage/shading';
import { braid } from '../cloth';
import { type Cut, type Figure, HOLLOW } from '../costume';
import { MOTLEY } from '../cuts/motley';
import { firebox, slab } from '../materials';
import { cloud, moulded, PURE, sausage, stuff } from '../modelling';
import { creased, softHands } from '../soft-hands';
import { tumbling } from '../streams';
import { LIP, tipped, vessel } from '../vessels';
import { JACK_HEAD } from './jack-head';

const AMBER = '#ffb03c';
const TEAL = stuff('#1c8c98');
export const SATIN = tone('#11606e', '#061828', '#ffb488', '#2c8c74');
export const CRIMSON = tone('#c01838', '#440820', '#ffb488', '#f05040');
const GLOVE = tone('#fff4e6', '#985878', '#ffffff', '#e0ff78');
const FELT: Glaze = { ...TAFFETA, colour: '#147484', gleam: '#48a8a8', rim: '#ffb488' };
const RED_FELT: Glaze = { ...LACQUER, colour: '#b81434', gleam: '#e04850', rim: '#ffb488' };
const ABOVE_BRIM = 'M-200 60V-200H200V60H90L80 -40C46 -76 -50 -74 -80 -36L-90 60Z';
/** The cap's two horns: one is cocked, and the other hangs. Each ends in a bell. */
const CAP_HORNS: readonly (readonly [Curve, Glaze])[] = [
  [[-26, -60, -84, -92, -150, -92, -156, -22], RED_FELT],
  [[26, -62, 80, -92, 146, -120, 167, -72], FELT],
];

/** A goffered ruff, which is the dark that his face is set on. */
function ruff(): void {
  for (const [reach, cloth, count, first] of [
    [186, { ...CRIMSON, base: '#7c0c2c' }, 5, -0.5],
    [148, { ...SATIN, base: '#0c4858' }, 5, -0.66],
  ] as const)
    for (const i of range(count))
      at(0, -20, first + i * 0.2, 1, () => {
        const half = reach * 0.105;
        const edge = `M${reach - half} ${-half}a${half} ${half} 0 0 1 0 ${half * 2}`;
        const d = `${edge}L0 0Z`;
        stroke(d, INK, 6);
        fill(d, linear(70, 0, reach, 0, INK, cloth.base, cloth.base));
        inside(d, () => {
          fill(box(0, 3, reach, 30), alpha(cloth.shade, 0.7));
          stroke(edge, '#e8a048', 6);
        });
      });
}

function bell(x: number, y: number, r: number): void {
  sculpt(oval(x, y, r), BRASS, r * 0.7);
  stroke(`M${x - r * 0.8} ${y - 1}h${r * 1.6}M${x} ${y + r * 0.35}v${r * 0.6}`, INK, r * 0.17);
}

/** The cap comes down round his face, as a cowl. */
function cowl(): void {
  sculpt(oval(0, 6, 102, 92), { ...TAFFETA, colour: '#1c1030' }, 20, { ink: 6 });
}

function cap(): void {
  for (const [curve, felt] of CAP_HORNS) {
    const d = sausage(curve, 33, 3.4);
    const lozenges = () => {
      for (const t of [0.2, 0.4, 0.6])
        at(...along(curve, t), 1.25 - t, () => fill(diamond(0, 0, 15, 10), '#f0b048'));
    };
    inside(ABOVE_BRIM, () => sculpt(d, felt, 18, { ink: 6, paint: lozenges }));
    bell(curve[6] + Math.sign(curve[6]), curve[7] + 13, 13);
  }
  const brim = [-80, -36, -50, -74, 46, -76, 80, -40];
  sculpt(sausage(brim, 7), BRASS, 6, {
    paint: () => stroke(cubic(brim), CRIMSON.base, 6, [0.1, 15]),
  });
}

/** A puffed sleeve, which a spring comes out of. */
function shoulder(): void {
  const d = 'M-4 -70Q90 -84 140 -92C200 -118 250 -86 242 -34Q240 0 226 18H-4Z';
  const slashes = () => {
    for (const x of [150, 184, 214]) stroke(`M${x - 14} -110Q${x + 34} -50 ${x} 20`, '#98142c', 14);
  };
  sculpt(d, { ...TAFFETA, colour: '#103c50' }, 26, { ink: 6, paint: slashes });
  ruff();
}

function spring(length: number): void {
  const turns = range(Math.round(length / 22));
  for (const [way, colour] of [
    [-1, SATIN.shade],
    [1, '#3c98a0'],
  ] as const) {
    for (const i of turns) {
      const d = `M${i * 22} -34c${way * 10} 10 ${way * 18} 58 ${way * 11} 70`;
      stroke(d, INK, 13);
      stroke(d, colour, 8);
      if (way > 0) stroke(d, PURE, 2, [22, 90]);
    }
  }
}

const springs: Cut = {
  mantle: shoulder,
  upperSleeve: MOTLEY.upperSleeve,
  foreSleeve(_dyes, l) {
    moulded(box(0, -26, l - 26, 54), { ...SATIN, base: SATIN.shade }, 12);
    spring(l - 30);
    moulded(oval(-6, 4, 38, 46), SATIN, 14, () => fill(pentacle(-6, 2, 22), CRIMSON.base));
    moulded(cloud(l - 18, 2, 8, 34, 12), GLOVE, 6);
    moulded(slab(l - 46, -38, l - 20, 42, 6), CRIMSON, 7);
  },
};

const toyBox = vessel(
  () =>
    tipped(() => {
      braid('M20 -50V-72H48V-84', 6);
      moulded(oval(48, -88, 10), CRIMSON, 4);
      firebox(box(LIP - 36, -48, 18, 96), 0, 0, 60, false);
      const side = box(-44, -54, LIP + 12, 108);
      moulded(side, CRIMSON, 12, () => {
        edgeLight(side, alpha(HOLLOW, 0.4), 0, 12);
        moulded(pentacle(34, -4, 32), stuff('#ffd35a'), 5);
      });
      braid(side, 7);
    }),
  tumbling(6, (i) => moulded(pentacle(0, 0, 12), [stuff(AMBER), TEAL, GLOVE][i % 3], 2)),
);

export const JACK: Figure = {
  colours: ['#145c6c', '#d8244c'],
  head: JACK_HEAD,
  headgear: {
    behind: cowl,
    over: cap,
  },
  cut: springs,
  hands: softHands({
    fingers: GLOVE,
    back: GLOVE,
    girth: [14, 13],
    finger: creased(GLOVE),
    mark: () => stroke('M-12 -10L20 -16M-12 0H22M-12 10L16 16', GLOVE.shade, 3),
  }),
  implement: toyBox,
};
