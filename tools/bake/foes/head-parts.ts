import { at, atop, both, fill, layer, lit, radial, solid, stroke, using, wash } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, INK, tone } from '../kit/palette';
import { diamond, mirrored, oval, random, range } from '../kit/paths';
import { braid, fold, HEAVY, spike } from './cloth';
import { type Dyes, HOLLOW } from './costume';

const ACID = '#78f040';

/** Pressed down so far, a mane stays under the top of the window. */
const MANE_HEIGHT = 0.64;
const COWL = mirrored('M0 -126C50 -118 104 -84 116 -20Q122 30 138 62Q110 110 60 140L0 140');
const OPENING = mirrored('M0 -100C44 -90 92 -62 100 -4Q108 70 48 130L0 130');
const BROW = 'M0 -124C46 -116 96 -84 106 -20L94 -6C80 -46 40 -62 0 -44';
const LOBE = 'M1 -50V-99Q10 -110 24 -103Q38 -107 46 -95Q60 -94 61 -81Q72 -74 68 -50Z';
const GYRI =
  'M24 -103q-2 8 -10 8t-4 9M46 -95q-4 6 -12 3t-10 6t-9 8t-7 8M61 -81q-8 -4 -12 2t-11 -2' +
  'M26 -72q6 -6 12 0t14 0t10 6M34 -101l-2 4';

export function hose(d: string): void {
  stroke(d, INK, 16);
  stroke(d, '#2c2850', 11);
  at(-1, -2, 0, 1, () => stroke(d, '#6c78a8', 3));
  using({ lineCap: 'butt' }, () => stroke(d, INK, 13, [2, 4.5]));
}

export function cowl({ cloth, lining }: Dyes): void {
  solid(COWL, cloth, 12, HEAVY);
  solid(OPENING, lining, 6);
  fill(OPENING, radial(0, 10, 118, INK, INK, INK, alpha(INK, 0)));
  braid(OPENING, 2.6);
}

export function hoodBrow({ cloth }: Dyes): void {
  at(0, 9, 0, 0.9, () => fill(mirrored(BROW), alpha(HOLLOW, 0.45)));
  const detail = () => both(() => fold([4, -108, 40, -100, 76, -76, 96, -30], 5, cloth));
  solid(mirrored(BROW), cloth, 10, { ...HEAVY, detail });
  both(() => braid('M94 -7C80 -47 40 -63 0 -45', 3.4));
}

/** Locks or rags that stream out from behind the skull. */
export function mane(hair: Dyes['cloth'], reach: number, lift: number): void {
  const roll = random(3);
  const locks = () => {
    for (const i of range(12).reverse()) {
      const length = reach * (i % 2 ? roll(0.7, 0.85) : roll(0.9, 1));
      const lock = [
        30,
        0,
        length * 0.5,
        roll(10, 34),
        length * 0.75,
        roll(-6, 22),
        length,
        -lift - roll(0, 16),
      ];
      at(0, -16, -1.15 + i * 0.165, 1, () => spike(lock, 19, hair));
    }
  };
  layer(() => {
    at(0, 0, 0, [0.94, MANE_HEIGHT], () => both(locks));
    atop(() =>
      wash(
        radial(0, 0, reach, INK, INK, alpha(HOLLOW, 0.7), alpha(HOLLOW, 0.15), alpha(HOLLOW, 0)),
      ),
    );
  });
}

export function gem(x: number, y: number, size: number, colour: string): void {
  solid(diamond(x, y, size + 5, size * 1.4 + 6), BRASS, 3);
  lit(colour, 10, () => fill(diamond(x, y, size, size * 1.4), colour));
  fill(diamond(x, y, size * 0.4, size * 0.6), '#ffffff');
}

export function crack(d: string): void {
  stroke(d, INK, 6);
  lit(EMBER, 8, () => stroke(d, EMBER, 3));
  stroke(d, FLAME, 1.2);
}

export function jarredBrain(): void {
  const jar = mirrored('M0 -114C46 -114 78 -92 80 -50L0 -56');
  const flesh = tone('#ff8cb0', '#a02868', '#e8ffc0', '#d8ff90');
  stroke(jar, INK, 6);
  fill(jar, radial(0, -60, 84, '#58c848', '#14583c', '#0c2030'));
  both(() =>
    solid(LOBE, flesh, 7, {
      ink: 3.6,
      light: [-0.4, -0.8],
      detail() {
        at(0, 2.6, 0, 1, () => stroke(GYRI, '#ffd8e0', 2.4));
        stroke(GYRI, '#70144c', 2.6);
      },
    }),
  );
  fill(jar, radial(0, -90, 80, alpha(ACID, 0), alpha(ACID, 0.1), alpha(ACID, 0.45)));
  stroke('M-66 -74Q-56 -98 -28 -106M50 -96l8 6', '#ffffff', 3.4);
}

export function lens(x: number, y: number, r: number, colour: string): void {
  solid(oval(x, y, r + 7), BRASS, 4);
  stroke(oval(x, y, r), INK, 4);
  fill(oval(x, y, r), radial(x, y + r * 0.4, r * 1.4, '#ffffff', colour, HOLLOW));
  stroke(`M${x - r * 0.5} ${y}l${r * 0.5} ${-r * 0.55}`, '#ffffff', 3);
}
