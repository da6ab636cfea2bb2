// A carved and lacquered galloper, which faces left. Its origin is between its jaws.

import { sliver } from '../events/modelling';
import { at, atop, fill, haze, inside, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { along, type Curve, cubic, oval, pentacle, range, tube } from '../kit/paths';
import { type Glaze, type Modelling, sculpt } from '../kit/sculpt';
import { scrollwork } from './body';
import { BRASS } from './glazes';
import { horseHead, strap } from './horse-head';
import { GILT, HOLLOW, rod } from './materials';
import type { Leg, Steed } from './steeds';

const HEAD_SIZE = 0.72;
const BODY =
  'M96 -92C150 -112 184 -62 192 -12C198 14 226 24 256 16C290 4 330 14 332 58C332 92 306 108 276 106' +
  'C246 122 190 128 152 116C118 110 102 84 110 54C118 28 118 0 92 -30Z';
const CREST: Curve = [108, -94, 160, -100, 182, -54, 190, -4];
const BLANKET = 'M190 6Q226 30 272 10C282 40 278 70 268 88Q232 104 196 88C186 60 186 30 190 6Z';
/** Where the lamps are mirrored in its lacquer: on its neck, its shoulder and its rump. */
const GLEAMS = [
  [140, -56, 152, -34, 152, -6, 144, 20],
  [116, 60, 116, 70, 118, 78, 124, 86],
  [286, 26, 304, 20, 318, 30, 322, 48],
];
/** How thick a leg is at its top, its knee and its fetlock. */
const GIRTHS = { fore: [25, 10, 7.5], hind: [42, 11, 7.5] };

const inBreath: Modelling = {
  ink: 5,
  glareFrom: [-0.95, -0.1, 0.3],
  paint: () => haze(30, 30, 170, '#b8f038', 0.95),
};

function legOf([top, knee, fetlock, hoof]: Leg, [thigh, joint, ankle]: number[]): string {
  return (
    rod(top, knee, thigh, joint - 1) +
    rod(knee, [knee[0], knee[1] + 1], joint + 1) +
    rod(knee, fetlock, joint - 2, ankle - 1.5) +
    rod(fetlock, hoof, ankle + 1.5, ankle - 1)
  );
}

function shoe([, , fetlock, hoof]: Leg): void {
  at(...hoof, Math.atan2(hoof[1] - fetlock[1], hoof[0] - fetlock[0]), 1, () =>
    sculpt('M-5 -9L15 -13Q18 0 13 12L-5 9Z', BRASS, 6, { ink: 3.6 }),
  );
}

/** A carved lock, which streams along +x. */
function lock(length: number, width: number, hair: Glaze): void {
  const wave = [
    0,
    0,
    length * 0.4,
    -length * 0.4,
    length * 0.6,
    length * 0.24,
    length,
    -length * 0.16,
  ];
  sculpt(
    tube(wave, (t) => width * Math.sin((0.25 + t * 0.75) * Math.PI)),
    hair,
    width * 0.6,
    {
      ink: 3.2,
      swellings: [[tube(wave, () => 1, 0.1, 0.8), 1, -2.4]],
    },
  );
}

function saddle({ blanket, harness }: Steed): void {
  sculpt(BLANKET, blanket, 14, { ink: 3.6 });
  inside(BLANKET, () => {
    stroke(BLANKET, INK, 14);
    stroke(BLANKET, GILT.base, 11);
  });
  for (const i of range(7)) {
    const [x, y] = along([197, 92, 220, 103, 246, 103, 268, 92], i / 6);
    solid(oval(x, y + 4, 3.4, 6), GILT, 1.4, { ink: 2.2, rim: 0.6 });
  }
  solid(pentacle(232, 70, 13), GILT, 2, { ink: 2.4, rim: 0.8 });
  sculpt(
    'M192 -4Q202 -8 208 6Q232 22 258 4Q268 -14 280 -8C280 30 256 48 232 48C206 48 192 26 192 -4Z',
    harness,
    10,
    { ink: 3.6 },
  );
}

function carve(steed: Steed): void {
  const { coat, mane, harness, forelegs, hindleg, toss } = steed;
  for (const turn of [1.2, 0.7, 0.2]) at(320, 26, turn, 1, () => lock(76, 14, mane));
  sculpt(legOf(forelegs[1], GIRTHS.fore), coat, 9, {
    ...inBreath,
    paint: () => wash(alpha('#30102c', 0.55)),
  });
  shoe(forelegs[1]);
  const [near, hind] = [legOf(forelegs[0], GIRTHS.fore), legOf(hindleg, GIRTHS.hind)];
  sculpt(BODY + near + hind, coat, 19, {
    ...inBreath,
    swellings: [
      [oval(220, 66, 96, 34), 14, 22],
      [near, 4, 7],
      [hind, 6, 10],
      [oval(152, 62, 22, 32), 6, 10],
      [tube([130, -70, 156, -40, 158, 0, 146, 30], (t) => 15 * Math.sin(t * Math.PI)), 7, 13],
    ],
  });
  inside(BODY, () => fill('M80 -40L132 -70C142 -24 128 4 100 14Z', alpha('#30082c', 0.45)));
  for (const gleam of GLEAMS) sliver(gleam, 2.6, coat.gleam);
  for (const leg of [forelegs[0], hindleg]) shoe(leg);
  at(322, 70, -2.2, 0.8, () => scrollwork(GILT.base));
  at(176, 96, -2.2, 0.8, () => scrollwork(GILT.base));
  strap([110, 44, 134, 50, 170, 36, 192, 8], 8, 6, harness);
  sculpt(oval(134, 60, 9), BRASS, 7, { ink: 3 });
  saddle(steed);
  for (const i of range(7).reverse()) {
    const [x, y, heading] = along(CREST, i / 6.6);
    at(x - 8, y + 4, heading * 0.5 - 0.5, 1, () =>
      lock(72 - Math.abs(i - 2) * 7 + (i % 2) * 10, 12, mane),
    );
  }
  at(0, 0, toss, HEAD_SIZE, () => horseHead(steed));
  const rein = cubic([60, -14, 90, 34, 160, 30, 196, 0]);
  stroke(rein, INK, 5.4);
  stroke(rein, harness.colour, 2.6);
}

/** The further from its mouth, the deeper in the dusk. */
export function horse(steed: Steed): void {
  layer(() => {
    carve(steed);
    atop(() => {
      wash(linear(70, 0, 370, 60, alpha('#28041c', 0), alpha('#28041c', 0.72)));
      wash(linear(0, 110, 0, 210, alpha(HOLLOW, 0), alpha(HOLLOW, 0.8)));
    });
  });
}
