// A carousel horse's head, which faces left. Its origin is between its jaws.
import { at, fill, haze, radial, solid, stroke } from '../kit/paint';
import { INK } from '../kit/palette';
import { along, type Curve, oval, range, tube } from '../kit/paths';
import { type Glaze, type Modelling, sculpt } from '../kit/sculpt';
import { BRASS, LACQUER } from './glazes';
import { GILT, HOLLOW, LIME, PORCELAIN, RIBBON, rod } from './materials';
import type { Steed } from './steeds';

const HEAD =
  'M4 -26C-4 -36 -2 -56 8 -66Q18 -76 34 -79C54 -92 74 -112 90 -128C106 -144 130 -148 148 -138' +
  'C170 -122 174 -84 164 -56C156 -26 132 -8 106 -6C88 6 70 22 58 42C52 58 30 62 20 54Q8 48 12 36' +
  'C34 30 60 4 72 -20Q74 -32 62 -31C44 -26 22 -20 4 -26Z';

const inBreath: Modelling = {
  glareFrom: [-0.8, 0.56, 0.3],
  paint: () => haze(6, 6, 130, '#b8f038', 0.7),
};

export function strap(curve: Curve, width: number, studs: number, leather: Glaze): void {
  sculpt(
    tube(curve, () => width),
    leather,
    width * 0.6,
    { ink: 3 },
  );
  for (const i of range(studs)) {
    const [x, y] = along(curve, (i + 0.5) / studs);
    solid(oval(x, y, width * 0.42), leather === BRASS ? RIBBON : GILT, 1, { ink: 1.6, rim: 0.6 });
  }
}

function mouth(): void {
  fill(
    'M8 -28L80 -40L70 10L14 40Q8 4 8 -28Z',
    radial(16, 2, 66, '#ffffff', LIME, '#386010', HOLLOW),
  );
  for (const i of range(5)) {
    const size = 1 - i * 0.13;
    const tooth = () => solid('M-6 -6H6Q6 8 0 17Q-6 8 -6 -6Z', PORCELAIN, 2, { ink: 2.6 });
    at(11 + i * 11.5, -24 - i * i * 0.3, 0.05, size, tooth);
    at(20 + i * 10, 33 - i * 5 - i * i * 1.1, 2.7 - i * 0.1, size * 0.9, tooth);
  }
}

function skull(coat: Glaze): void {
  sculpt('M112 -138Q112 -168 134 -186Q142 -160 134 -134Z', coat, 7, inBreath);
  sculpt(HEAD, coat, 24, {
    ...inBreath,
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
  haze(102, -98, 34, '#280820', 0.8);
  const eye = 'M82 -90L120 -114C124 -92 104 -80 82 -90Z';
  stroke(eye, INK, 6);
  fill(eye, radial(104, -96, 19, '#ffffff', '#f1ffb8', LIME, '#4c8c10'));
  stroke('M76 -88L126 -118', INK, 5);
  fill(oval(103, -97, 2.6, 5), INK);
  stroke('M150 -40l-14 -6l-4 -12l-10 -4m10 4l6 -10', '#401434', 1.2);
  sculpt('M134 -128Q142 -162 174 -176Q172 -144 154 -120Z', coat, 8, {
    ...inBreath,
    swellings: [['M144 -128L166 -164L156 -130Z', 2, -6]],
  });
}

function plume(): void {
  for (const [x, y] of [
    [216, -176],
    [196, -212],
    [158, -226],
  ]) {
    const quill = [124, -140, 116, -190, x - 44, y - 14, x, y];
    sculpt(
      tube(quill, (t) => (13 + Math.sin(t * 34) * 1.6) * Math.sin(t ** 1.5 * Math.PI) + 1),
      LACQUER,
      7,
      { ink: 4 },
    );
  }
}

function horn(): void {
  const spike = [92, -122, 76, -146, 58, -172, 38, -204];
  for (const i of range(6).reverse()) {
    const [from, to] = [i, i + 0.7].map((turn) => along(spike, turn / 5.7));
    sculpt(rod(from, to, 11 - i * 1.6, 9.4 - i * 1.6), BRASS, 6, { ink: 3.4 });
  }
}

export function horseHead({ coat, harness, crown }: Steed): void {
  if (crown === 'plume') plume();
  else horn();
  mouth();
  skull(coat);
  strap([48, -88, 62, -74, 72, -54, 78, -30], 6, 3, harness);
  strap([80, -26, 116, -50, 142, -84, 146, -136], 6, 6, harness);
  strap([98, -136, 112, -128, 130, -122, 146, -122], 5, 3, harness);
  sculpt(oval(80, -24, 12), BRASS, 8, { ink: 3.4 });
  fill(oval(80, -24, 4), HOLLOW);
}
