import { at, both, fill, inside, linear, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, INK, tone } from '../../kit/palette';
import { box, type Curve, cubic, diamond, oval, pentacle, range, tube } from '../../kit/paths';
import { edgeLight } from '../../stage/shading';
import { braid } from '../cloth';
import { type Cut, type Figure, HOLLOW } from '../costume';
import { MOTLEY } from '../cuts/motley';
import { firebox, slab } from '../materials';
import { cloud, moulded, PURE, stuff } from '../modelling';
import { creased, softHands } from '../soft-hands';
import { tumbling } from '../streams';
import { LIP, tipped, vessel } from '../vessels';
import { JACK_HEAD } from './jack-head';

const AMBER = '#ffb03c';
const TEAL = stuff('#1c8c98');
export const SATIN = tone('#11606e', '#061828', '#ffb488', '#2c8c74');
export const CRIMSON = tone('#c01838', '#440820', '#ffb488', '#f05040');
export const GLOVE = tone('#fff4e6', '#985878', '#ffffff', '#e0ff78');
const WOOL = tone('#4c0c24', '#140414', '#ff8438', '#701828');
/** Each lock of hair on the right, from its root, and its girth. */
const LOCKS: readonly (readonly [Curve, number])[] = [
  [[50, -40, 100, -50, 84, -92, 116, -112], 22],
  [[70, -20, 124, -20, 116, -74, 152, -84], 26],
  [[70, 4, 130, 22, 132, -36, 170, -46], 25],
  [[66, -30, 96, -20, 112, -36, 122, -66], 17],
  [[70, 8, 100, 20, 126, 10, 142, -14], 17],
];

function hair(): void {
  for (const [curve, girth] of LOCKS) {
    moulded(
      tube(curve, (t) => girth * (1 - t ** 1.5)),
      WOOL,
      girth * 0.45,
    );
    at(0, -girth * 0.2, 0, 1, () =>
      fill(
        tube(curve, (t) => Math.sin(t * Math.PI) ** 3 * 1.8),
        alpha('#f0602c', 0.9),
      ),
    );
  }
}

/** A starched ruff in two tiers of knife pleats, which is the dark that his face is set on. */
function ruff(): void {
  for (const [reach, cloth, first] of [
    [218, CRIMSON, -0.74],
    [176, SATIN, -0.85],
  ] as const)
    for (const i of range(6))
      at(0, -36, first + i * 0.22, 1, () => {
        const [notch, half] = [reach * 0.8, reach * 0.09];
        const edge = `M${notch} ${-half}Q${reach * 0.9} -3 ${reach} 0Q${reach * 0.9} 3 ${notch} ${half}`;
        const d = `${edge}L0 0Z`;
        stroke(d, INK, 6);
        fill(d, linear(80, 0, reach, 0, INK, cloth.base, cloth.base));
        inside(d, () => {
          fill(box(0, 0, reach, 30), alpha(cloth.shade, 0.8));
          stroke(edge, cloth.rim, 4.4);
        });
        if (cloth === CRIMSON && i < 3) bell(reach + 3, 0, 7.5);
      });
}

function bell(x: number, y: number, r: number): void {
  moulded(oval(x, y, r), { ...BRASS, base: '#ffc450' }, r * 0.45);
  stroke(`M${x - r * 0.8} ${y - 1}h${r * 1.6}M${x} ${y + r * 0.35}v${r * 0.6}`, INK, r * 0.17);
}

function cap(): void {
  const brim = [-80, -38, -50, -72, 44, -76, 80, -42];
  const cone =
    'M-80 -40C-84 -96 -20 -116 50 -108C116 -102 168 -96 168 -50C150 -76 116 -76 84 -64L80 -44C44 -76 -50 -72 -80 -40Z';
  moulded(cone, { ...SATIN, base: '#0e4c5c' }, 11, () => {
    for (const i of range(5)) {
      const x = i * 46 - 62;
      fill(`M${x} -30Q${x - 6} -90 ${x + 30} -124h20Q${x + 14} -90 ${x + 20} -30Z`, '#b8203c');
    }
    stroke('M84 -64Q60 -84 30 -84', alpha(INK, 0.6), 3);
  });
  moulded(
    tube(brim, () => 7.5),
    CRIMSON,
    5,
    () => stroke(cubic(brim), '#ffc450', 6, [0.1, 15]),
  );
  bell(168, -38, 15);
}

/** A puffed sleeve, which a spring comes out of. */
function shoulder(): void {
  const d = 'M-4 -70Q90 -96 140 -104C200 -128 254 -90 246 -34Q244 0 226 18H-4Z';
  moulded(d, SATIN, 18, () => {
    for (const i of range(24))
      fill(diamond((i % 8) * 38, Math.floor(i / 8) * 56 - 104, 19, 28), CRIMSON.base);
    wash(linear(250, -110, 130, -10, alpha(INK, 0.1), alpha(INK, 0.85)));
  });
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
    behind: () => both(hair),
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
