import { at, both, fill, haze, inside, linear, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, INK } from '../../kit/palette';
import { box, diamond, mirrored, oval, pentacle, range, tube } from '../../kit/paths';
import { edgeLight } from '../../stage/shading';
import { braid } from '../cloth';
import { type Cut, type Figure, type Head, HOLLOW } from '../costume';
import { MOTLEY } from '../cuts/motley';
import { firebox, slab } from '../materials';
import { cloud, moulded, PURE, sparkle, stuff } from '../modelling';
import { creased, softHands } from '../soft-hands';
import { tumbling } from '../streams';
import { LIP, tipped, vessel } from '../vessels';

const AMBER = '#ffb03c';
const PAINT = stuff('#fff0dc', '#a85878');
const TEAL = stuff('#1c8c98');
const CRIMSON = stuff('#d8244c');
const WOOL = stuff('#ff7a2c', '#8c1c34');
const GLOVE = stuff('#f8f0f0', '#8c70a0');
const UPPER_LIP = 'C44 58 -44 58 -68 34';
const FACE = `M-72 58C-112 0 -84 -86 0 -86C84 -86 112 0 72 58L68 34${UPPER_LIP}Z`;
const JAW = mirrored('M0 24L76 24C82 84 46 118 0 118');
const MOUTH = mirrored('M0 24L64 24C66 70 40 94 0 94');

function teeth(y: number, bow: number, height: number): void {
  for (const i of [-4, 3, -3, 2, -2, 1, -1, 0]) {
    const x = i * 14 + 7;
    at(x, y - x * x * bow, -x * 0.005, 1, () => moulded(slab(-7, 0, 7, height, 4), GLOVE, 3));
  }
}

function eye(isFierce: boolean, side: number): void {
  const white = oval(41, 7, 23, isFierce && side > 0 ? 26 : 22);
  fill(diamond(41, -4, 17, 58), TEAL.base);
  moulded(white, GLOVE, 5, () => {
    const r = isFierce ? 11 : 16;
    stroke(oval(41, 9, r), INK, 4);
    fill(oval(41, 9, r), AMBER);
    fill(oval(41, 9, r * 0.55), INK);
    if (isFierce && side > 0) return;
    moulded(isFierce ? 'M10 4L70 -14V-30H10Z' : 'M10 -16L70 4V-30H10Z', TEAL, 3);
  });
  stroke(isFierce ? 'M16 -22Q40 -56 70 -28' : 'M16 -42Q44 -38 70 -16', INK, 4.4);
}

const head: Head = {
  face(_dyes, isFierce) {
    teeth(48, 0.004, 18);
    moulded(FACE, PAINT, 9, () => {
      wash(linear(0, -80, 0, 0, alpha(PAINT.shade, 0.8), alpha(PAINT.shade, 0)));
      both((side) => {
        haze(72, 30, 24, CRIMSON.base, 0.8);
        eye(isFierce, side);
      });
      fill('M-22 -66l14 4l-2 12l-12 2l-6 -10ZM70 -8l12 -8l2 18l-9 2Z', '#a8703c');
      stroke('M-10 -50l4 12l-5 8l4 12', INK, 1.6);
    });
    stroke(`M68 34${UPPER_LIP}`, INK, 12);
    stroke(`M68 34${UPPER_LIP}`, CRIMSON.base, 8);
    moulded(oval(0, 30, 18, 17), CRIMSON, 8);
    fill(oval(5, 23, 6, 4), alpha(PURE, 0.9));
  },
  jaw() {
    moulded(JAW, PAINT, 10);
    stroke(MOUTH, INK, 18);
    stroke(MOUTH, CRIMSON.base, 14);
    fill(MOUTH, linear(0, 50, 0, 90, HOLLOW, '#a01840'));
    inside(MOUTH, () => teeth(80, 0.008, 22));
    stroke(MOUTH, INK, 3);
  },
  glint: sparkle(AMBER),
};

function cap(): void {
  const cone = [0, -62, 10, -130, -110, -132, -152, -66];
  const girth = (t: number) => 4 + 58 * (1 - t) ** 1.7;
  inside(box(-200, -200, 400, 134), () =>
    moulded(tube(cone, girth), TEAL, 12, () => {
      for (const t of [0.2, 0.42, 0.64, 0.84]) fill(tube(cone, girth, t, t + 0.08), PAINT.base);
    }),
  );
  moulded(cloud(0, -70, 66, 7, 18, 12), GLOVE, 6);
  moulded(oval(-154, -56, 17), BRASS, 7);
  stroke('M-169 -58h30M-154 -50v10', INK, 3);
}

function spring(length: number): void {
  const turns = range(Math.round(length / 22));
  for (const [way, colour] of [
    [-1, '#484070'],
    [1, '#b8c0e8'],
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
  mantle: MOTLEY.mantle,
  upperSleeve: MOTLEY.upperSleeve,
  foreSleeve(_dyes, l) {
    spring(l - 30);
    moulded(oval(-6, 4, 38, 46), TEAL, 14, () => fill(pentacle(-6, 2, 22), AMBER));
    moulded(cloud(l - 26, 2, 10, 40, 12), stuff(AMBER), 7);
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
  head,
  headgear: {
    behind: () =>
      both(() => {
        for (const [x, y, r] of [
          [128, -30, 24],
          [98, -2, 26],
          [98, -48, 28],
        ])
          moulded(cloud(x, y, r, r, 9), WOOL, 11, () =>
            stroke(`M${x - 8} ${y}a9 9 0 1 1 9 9`, WOOL.shade, 2.2),
          );
      }),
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
