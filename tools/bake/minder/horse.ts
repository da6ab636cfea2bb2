// A china horse on a spring, which faces left. Its origin is between its jaws.
import { at, fill, haze, inside, linear, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { along, type Curve, oval, pentacle, range, tube } from '../kit/paths';
import { multiplied } from '../stage/shading';
import { BRASS, LACQUER, LIT_CHINA, TRESSES } from './glazes';
import { cogwheel, GILT, HOLLOW, LIME, PORCELAIN, rod } from './materials';
import { type Glaze, type Modelling, sculpt } from './sculpt';

/** It is duskier than she is, so that her face comes first. */
const HIDE: Glaze = { ...LIT_CHINA, colour: '#d0a0b0', gleam: '#ffe4e0', glare: '#d8f860' };
const HEAD =
  'M4 -26C-4 -36 -2 -56 8 -66Q18 -76 34 -79C54 -92 74 -112 90 -128C106 -144 130 -148 148 -138' +
  'C170 -122 174 -84 164 -56C156 -26 132 -8 106 -6C88 6 70 22 58 42C52 58 30 62 20 54Q8 48 12 36' +
  'C34 30 60 4 72 -20Q74 -32 62 -31C44 -26 22 -20 4 -26Z';
const NECK =
  'M130 -140C190 -146 222 -84 216 -14C212 40 190 84 194 150Q130 186 70 156C54 120 74 84 100 56C122 32 130 4 118 -30Z';
/** Gilt stars on its neck: x, y and radius. */
const DAPPLES = [
  [186, -24, 10],
  [168, 22, 8],
  [194, 12, 5],
  [140, 48, 6],
  [192, -56, 5],
];
const CREST: Curve = [136, -140, 220, -140, 226, -20, 188, 96];

/** The further from its mouth, the deeper in the dusk. */
const inDusk: Modelling = {
  glareFrom: [-0.9, 0.42, 0.28],
  paint() {
    multiplied(() =>
      wash(radial(30, -40, 262, '#ffffff', '#ffffff', '#c088a0', '#683050', '#34142c')),
    );
    haze(10, 16, 116, '#c8f448', 1);
  },
};

function mane(): void {
  for (const i of range(9).reverse()) {
    const [x, y, heading] = along(CREST, i / 8.4);
    const reach = 62 - Math.abs(i - 3) * 4;
    const lock = [-14, 16, -6, -reach * 0.6, 30, -reach * 0.2, 44, -reach * 0.9];
    at(x, y, heading, 1, () =>
      sculpt(
        tube(lock, (t) => 17 * (1 - t) ** 0.8),
        TRESSES,
        8,
        { ink: 3.4, paint: () => haze(0, -16, 30, '#80142c', 0.8) },
      ),
    );
  }
}

function foreleg(): void {
  const look = { ...inDusk, glareFrom: [-0.6, -0.8, 0.2] } as const;
  sculpt('M44 150L62 138Q80 146 86 160L60 178Q46 166 44 150Z', BRASS, 8, inDusk);
  sculpt(
    'M12 98C20 112 30 126 34 138Q34 152 46 155L64 141Q60 130 50 126C42 114 38 102 32 90Z',
    HIDE,
    8,
    look,
  );
  sculpt('M22 79C46 82 70 78 96 84C140 94 138 150 100 146C76 142 54 110 22 103Z', HIDE, 18, look);
  sculpt(oval(22, 91, 14), HIDE, 10, look);
  sculpt(oval(22, 91, 5), BRASS, 4, { ink: 2.6 });
  sculpt(cogwheel(104, 116, 17, 10), BRASS, 7, { ink: 3, paint: inDusk.paint });
  fill(oval(104, 116, 5), HOLLOW);
}

function strap(curve: Curve, width: number, studs: number): void {
  sculpt(
    tube(curve, () => width),
    LACQUER,
    width * 0.6,
    { ink: 3 },
  );
  for (const i of range(studs)) {
    const [x, y] = along(curve, (i + 0.5) / studs);
    solid(oval(x, y, width * 0.42), GILT, 1, { ink: 1.6, rim: 0.6 });
  }
}

function mouth(): void {
  fill(
    'M10 -28L80 -40L70 10L16 40Q34 4 10 -28Z',
    radial(16, 2, 66, '#ffffff', LIME, '#386010', HOLLOW),
  );
  for (const i of range(5)) {
    const size = 1 - i * 0.13;
    const tooth = () => solid('M-6 -6H6Q6 8 0 17Q-6 8 -6 -6Z', PORCELAIN, 2, { ink: 2.6 });
    at(11 + i * 11.5, -24 - i * i * 0.3, 0.05, size, tooth);
    at(20 + i * 10, 33 - i * 5 - i * i * 1.1, 2.7 - i * 0.1, size * 0.9, tooth);
  }
}

function head(): void {
  sculpt('M112 -138Q112 -168 134 -186Q142 -160 134 -134Z', HIDE, 7, inDusk);
  sculpt(HEAD, HIDE, 24, {
    ...inDusk,
    ink: 5,
    swellings: [
      [oval(128, -54, 30, 36), 5, 13],
      [oval(100, -98, 19, 13), 4, -9],
      ['M72 -100L112 -132L130 -118L106 -112Z', 3, 7],
      [rod([50, -62], [96, -66], 3, 7), 4, -5],
      [oval(24, -56, 17, 15), 3, 8],
      [oval(36, 48, 14, 8), 3, 5],
    ],
  });
  fill('M14 -48C10 -62 26 -70 36 -64C28 -62 26 -50 14 -48Z', HOLLOW);
  haze(102, -98, 34, '#480c2c', 0.9);
  const eye = 'M82 -90L120 -114C124 -92 104 -80 82 -90Z';
  stroke(eye, INK, 6);
  fill(eye, radial(104, -96, 19, '#ffffff', '#f1ffb8', LIME, '#4c8c10'));
  stroke('M76 -88L126 -118', INK, 5);
  fill(oval(103, -97, 2.6, 5), INK);
  stroke('M150 -40l-14 -6l-4 -12l-10 -4m10 4l6 -10', '#401434', 1.2);
  sculpt('M134 -128Q142 -162 174 -176Q172 -144 154 -120Z', HIDE, 8, {
    ...inDusk,
    swellings: [['M144 -128L166 -164L156 -130Z', 2, -6]],
  });
}

export function horse(): void {
  mane();
  sculpt(NECK, { ...HIDE, glare: undefined, gleam: '#d8a0b0' }, 36, {
    ...inDusk,
    ink: 5,
    swellings: [
      [tube([176, -70, 176, -10, 156, 40, 122, 84], (t) => 7 * Math.sin(t * Math.PI)), 6, -10],
    ],
  });
  inside(NECK, () => {
    fill('M100 -20L176 -90C184 -30 160 10 112 34Z', alpha('#30082c', 0.55));
    for (const [x, y, radius] of DAPPLES) fill(pentacle(x, y, radius), alpha(GILT.base, 0.75));
  });
  strap([92, 62, 124, 88, 170, 84, 204, 56], 10, 6);
  foreleg();
  mouth();
  head();
  strap([48, -88, 62, -74, 72, -54, 78, -30], 5.5, 3);
  strap([80, -26, 116, -50, 142, -84, 146, -136], 5.5, 6);
  sculpt(oval(80, -24, 12), BRASS, 8, { ink: 3.4 });
  fill(oval(80, -24, 4), HOLLOW);
}

/** One turn of the spring that it rides on. */
export function coil(): void {
  stroke('M-44 -10Q0 -26 44 -6', INK, 13);
  stroke('M-44 -10Q0 -26 44 -6', '#48200f', 8);
  stroke('M44 -6Q10 18 -44 12', INK, 15);
  stroke('M44 -6Q10 18 -44 12', linear(-44, 0, 44, 0, GILT.base, GILT.shade, '#48200f'), 10);
  stroke('M10 4Q-14 11 -40 10', alpha(GILT.rim, 0.7), 1.8);
}
