// The playground that she stands in, and her skirts, which fill the middle of it.
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, fogged, INK, mix, type Tone, tone } from '../kit/palette';
import { box, lancet, lerp, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { fadeEdges } from '../stage/mood';
import { sprigs } from './body';
import { bear } from './floor';
import { CHALK, DRESS, GILT, LINEN, RIBBON, rod } from './materials';
import { dial, type Hour, sky } from './sky';

const GROUND_Y = 112;
const LAMPLIGHT = '#ffd080';

/** A material with the light behind it, so far back towards the fog. */
const backlit = ({ fog, deep, light }: Hour, material: Tone, far: number): Tone => ({
  ...fogged(fogged(material, deep, 0.5), fog, far),
  rim: light,
});

function terrace(hour: Hour, base: number, far: number, seed: number): void {
  const roll = random(seed);
  const colour = mix(hour.fog, far > 0.5 ? hour.sky[3] : hour.deep, 0.4);
  for (let x = -880; x < 880; x += 54) {
    const top = base - roll(20, 64);
    fill(
      poly([
        [x, 140],
        [x, top],
        [x + 27, top - 24],
        [x + 55, top],
        [x + 55, 140],
      ]),
      colour,
    );
    fill(box(x + 38, top - 30, 8, 24), colour);
    if (roll() < 0.6) fill(lancet(x + roll(14, 40), top + 22, 4, 15), alpha(LAMPLIGHT, 1.2 - far));
  }
}

function clockTower(hour: Hour): void {
  const brick = backlit(hour, tone('#7c2838', '#2c0c24', '', '#5c1830'), 0.25);
  solid(box(-50, 50, 100, 380), brick, 16, {
    detail() {
      for (const row of range(26))
        stroke(`M${-50 - (row % 2) * 11} ${70 + row * 14}H50`, alpha(hour.deep, 0.4), 1.4, [19, 3]);
      for (const x of [-18, 18]) fill(lancet(x, 160, 9, 58), hour.deep);
    },
  });
  solid('M-76 -66Q-24 -96 0 -190Q24 -96 76 -66Z', backlit(hour, DRESS, 0.15), 12);
  solid(box(-66, -66, 132, 132), brick, 10);
  for (const y of [-72, 62]) solid(box(-74, y, 148, 11), brick, 4);
  glow(0, 0, 130, LAMPLIGHT, 0.4);
  solid(oval(0, 0, 58), GILT, 3);
  fill(oval(0, 0, 52), radial(0, 0, 52, '#fffbe0', '#ffe8b0', '#ffb870'));
  dial(52, '#54142c');
  // Five to six.
  for (const [turn, length] of [
    [55 / 60, 44],
    [(5 + 55 / 60) / 12, 30],
  ])
    fill(rod([0, 0], polar(0, 0, length, (turn - 0.25) * TAU), 4, 1.4), INK);
}

function helterSkelter(hour: Hour): void {
  const [red, white] = [RIBBON, LINEN].map((paint) => backlit(hour, paint, 0.3));
  const half = (y: number) => lerp(34, 74, y / 440);
  solid(
    poly([
      [-34, 0],
      [34, 0],
      [74, 440],
      [-74, 440],
    ]),
    white,
    14,
    {
      detail() {
        for (const x of [-0.8, -0.2, 0.4])
          fill(
            poly([
              [x * 34, 0],
              [(x + 0.3) * 34, 0],
              [(x + 0.3) * 74, 440],
              [x * 74, 440],
            ]),
            red.base,
          );
        wash(linear(-60, 0, 70, 0, alpha(hour.deep, 0), alpha(hour.deep, 0.7)));
      },
    },
  );
  for (const y of [30, 130, 230]) {
    const [from, to] = [half(y) + 16, half(y + 70) + 18];
    solid(
      `M${from} ${y}Q10 ${y + 58} ${-to} ${y + 56}v22Q20 ${y + 82} ${from} ${y + 22}Z`,
      backlit(hour, DRESS, 0.1),
      5,
    );
    for (const i of range(7)) {
      const [x, drop] = [lerp(from, -to, i / 6), 57 * (1 - (1 - i / 6) ** 2) + 11];
      glow(x * 0.94, y + drop, 11, LAMPLIGHT, 0.7);
      fill(oval(x * 0.94, y + drop, 2.2), '#fff4d0');
    }
  }
  solid('M-52 4C-50 -40 -8 -44 0 -84C8 -44 50 -40 52 4Z', red, 12);
  fill('M-1 -84V-120L34 -110L2 -100V-84Z', hour.deep);
}

/** It holds the railings, and has been waiting for some time. */
function child(hour: Hour, seed: number): void {
  const bunches = seed % 2 ? oval(-13, -50, 5, 7) + oval(13, -50, 5, 7) : 'M-11 -58h26v3h-26Z';
  for (const part of [oval(0, -52, 11), bunches, 'M-7 -42H7L15 -12H7V0H2V-12H-2V0H-7V-12H-15Z'])
    fill(part, hour.deep);
  for (const x of [-4, 4]) fill(oval(x, -51, 1.7, 2.2), '#fff0d0');
}

function yard(hour: Hour): void {
  haze(0, GROUND_Y - 20, 1300, hour.sky[4], 0.9, 0.07);
  both((side) => {
    for (const i of range(hour.children))
      at([452, 612, 418, 488, 650][i], GROUND_Y, 0, 1 - (i % 3) * 0.1, () =>
        child(hour, i + (side > 0 ? 1 : 0)),
      );
    for (const i of range(34))
      fill(`M${340 + i * 16} ${GROUND_Y}v-74l-2.5 -2l3.5 -9l3.5 9l-2.5 2v74Z`, hour.deep);
    stroke(`M340 ${GROUND_Y - 66}H880M340 ${GROUND_Y - 8}H880`, hour.deep, 3);
  });
  fill(
    box(-880, GROUND_Y, 1760, 600),
    linear(0, GROUND_Y, 0, 330, hour.fog, mix(hour.fog, hour.deep, 0.7), hour.deep),
  );
  both(() => {
    for (const i of range(22))
      stroke(`M${340 + i * 16} ${GROUND_Y}l${60 + i * 14} 110`, alpha(hour.deep, 0.3), 4);
  });
  stroke(
    'M470 150h70l14 18h-76ZM448 168h124l18 22H456ZM514 168l8 22M494 190h78l20 26h-88Z',
    alpha(CHALK, 0.35),
    2,
  );
}

function bunting(hour: Hour): void {
  const sag = (t: number) => [lerp(300, 880, t), -500 + 330 * t - 200 * t * t] as const;
  stroke(
    `M${range(21)
      .map((i) => sag(i / 20))
      .join('L')}`,
    hour.deep,
    2,
  );
  for (const i of range(16)) {
    const cloth = backlit(hour, [DRESS, LINEN, RIBBON][i % 3], 0);
    at(...sag((i + 0.5) / 16), 0.4 - i * 0.04, 1, () =>
      solid('M-14 0H14L0 34Z', cloth, 4, { ink: 2 }),
    );
  }
}

/** The arena is her apron. */
function skirts(hour: Hour): void {
  const dress = { ...fogged(DRESS, hour.deep, 0.2), rim: hour.light };
  const lace = fogged(LINEN, hour.fog, 0.3);
  solid(
    'M-20 -216H290C372 -170 404 -20 420 130C430 240 452 380 470 520Q240 600 -20 590Z',
    dress,
    12,
    {
      rim: 3,
      light: [-0.8, 0.5],
      detail() {
        sprigs(-10, -200, 19, 40);
        for (const x of [0, 34, 70])
          fill(
            `M${300 + x * 0.2} -190Q${350 + x} 40 ${352 + x * 1.3} 560Q${326 + x} 40 ${300 + x * 0.2} -190Z`,
            dress.shade,
          );
        wash(linear(0, -100, 0, 420, alpha(hour.deep, 0), alpha(hour.deep, 0.92)));
      },
    },
  );
  for (const [reach, shift, cloth] of [
    [322, 15, backlit(hour, RIBBON, 0)],
    [308, 0, lace],
  ] as const) {
    for (const i of range(14))
      solid(oval(reach, -200 + shift + i * 30, 18, 17), cloth, 4, { ink: 2.2 });
  }
  for (const i of range(14))
    for (const turn of [-0.9, 0, 0.9])
      fill(oval(...polar(308, -200 + i * 30, 11, turn), 2.3), dress.shade);
}

/** The fighter stands on it. */
function drum(hour: Hour): void {
  const shell = 'M-78 0V44Q0 76 78 44V0Z';
  haze(0, 58, 130, hour.deep, 1, 0.3);
  solid(shell, backlit(hour, RIBBON, 0), 10, {
    detail: () =>
      stroke(
        'M-78 10L-58 50L-38 18L-18 58L2 20L22 58L42 17L60 50L78 10',
        backlit(hour, GILT, 0).base,
        2.6,
      ),
  });
  solid(oval(0, 0, 80, 19), backlit(hour, GILT, 0), 3);
  fill(oval(0, -1, 72, 14), mix(LINEN.shade, hour.deep, 0.35));
}

export function playground(hour: Hour): void {
  sky(hour);
  terrace(hour, 20, 0.8, 1);
  at(-556, -292, -0.04, 1, () => clockTower(hour));
  at(590, -290, 0.04, 1, () => helterSkelter(hour));
  terrace(hour, 74, 0.3, 2);
  yard(hour);
  stroke('M420 112L446 -64H560L590 112M446 -64L462 112', hour.deep, 7);
  bunting(hour);
  wash(radial(0, -200, 860, ...[0, 0, 0, 0.3, 0.75].map((dark) => alpha(hour.deep, dark))));
  // The fighter must stand out from the sunset.
  haze(-528, 70, 190, hour.deep, 0.85);
  both(() => inside(box(0, -300, 600, 1000), () => skirts(hour)));
  at(-528, 144, 0, 1, () => drum(hour));
  at(-408, 196, -0.2, 0.66, bear);
  wash(linear(0, 170, 0, 270, alpha(hour.deep, 0), alpha(hour.deep, 0.6)));
  both(fadeEdges);
}
