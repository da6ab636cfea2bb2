// Her hair and her cap, about the bridge of her nose.
import { at, both, fill, haze, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, type Tone, tone } from '../kit/palette';
import { lerp, oval, poly, range, type Spot, tube } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { OUTLINE } from './features';
import { LACQUER, TRESSES } from './glazes';
import { DRESS, frill, GILT, HAIR, HOLLOW } from './materials';

const GLOSS = '#8c3440';
const BACKLIT_RIBBON = tone('#6c0c2c', '#30061e', '#ff7860', '#a81838');
const SHADED_LACE = tone('#a8748c', '#4c2444', '#ffc0a8', '#70405c');
const SUNLIT_LACE = tone('#ffdcb8', '#e88870', '#fff8e8', '#ffc098');

const petal = (d: string, cloth: Tone) => solid(d, cloth, 5, { ink: 2.6 });

/** Round the top of her head, from one ear to the other. */
const halo =
  (across: number, up: number, sweep: number) =>
  (t: number): Spot => {
    const angle = lerp(-sweep, sweep, t);
    return [Math.sin(angle) * across, -Math.cos(angle) * up - 6];
  };

/** It is dark, to stand between her face and the sun. */
export function bonnet(): void {
  frill(23, halo(140, 100, 2.15), halo(174, 121, 2.15), BACKLIT_RIBBON, petal);
  const brim = poly(range(41).map((i) => halo(164, 118, 2.2)(i / 40)));
  solid(brim, DRESS, 5, {
    rim: 2.4,
    detail() {
      for (const i of range(22)) {
        const pleat = [0, 0.5].map((share) => halo(170, 124, 2.2)((i + share) / 22));
        fill(poly([[0, 0], ...pleat]), DRESS.shade);
      }
      wash(alpha(HOLLOW, 0.68));
      haze(0, 0, 230, HOLLOW, 1, 0.75);
    },
  });
  solid(oval(0, -14, 124, 88), HAIR, 8);
}

/** The sun shines through it, and so draws a bright line round all that is dark. */
export function bonnetLace(): void {
  frill(31, halo(150, 100, 2.3), halo(194, 121, 2.3), SUNLIT_LACE, petal);
}

function bow(): void {
  both(() =>
    sculpt('M4 0C20 -30 52 -34 54 -12C60 12 28 22 4 6Z', LACQUER, 9, {
      swellings: [['M6 2L38 -16L36 -4Z', 2, -7]],
    }),
  );
  sculpt(oval(0, 2, 11, 12), LACQUER, 7);
}

export function fringe(): void {
  frill(25, halo(96, 80, 1.55), halo(121, 103, 1.55), SHADED_LACE, petal);
  for (const side of [-1, 1]) {
    for (const i of range(4)) {
      const lock = [
        1,
        -92 + i * 6,
        56 - i * 8,
        -110 + i * 17,
        126 - i * 9,
        -66 + i * 2,
        108 - i * 3,
        34 - i * 8,
      ];
      const curve = lock.map((value, index) => (index % 2 ? value : value * side));
      sculpt(
        tube(curve, (t) => 2 + 8 * Math.sin(t ** 0.8 * Math.PI)),
        TRESSES,
        6,
        { ink: 2.6, paint: () => haze(side * 62, -70, 40, '#b03c50', 0.9) },
      );
    }
  }
  at(-92, -76, -0.75, 0.7, bow);
}

/** The back of her head, where there is a keyhole. */
export function nape(): void {
  solid(OUTLINE, HAIR, 10, {
    detail() {
      for (const i of range(15))
        stroke(`M0 20Q${(i - 7) * 22} 30 ${(i - 7) * 13} 124`, HAIR.shade, 2);
      haze(0, 30, 96, HOLLOW, 0.8);
    },
  });
  solid(oval(0, 14, 62, 58), HAIR, 12);
  for (const r of [50, 38]) stroke(oval(0, 14, r, r - 3), GLOSS, 2.4, [44, 16, 20, 30]);
  solid(oval(0, 14, 24), GILT, 4);
  fill(`${oval(0, 8, 7)}M-3 10h6l4 18h-14Z`, INK);
  at(0, 84, 0, 0.9, bow);
}

export function ringlet(): void {
  for (const i of range(6).reverse()) {
    const r = 21 - i * 2.2;
    const turn = (drop: number) => `M${-r} ${drop + 2}Q${r * 0.3} ${drop + 5} ${r} ${drop - 12}`;
    at(0, 4 + i * 21, 0, 1, () =>
      sculpt(
        `${turn(0)}Q${r + 3} 0 ${r - 2} 11Q${r * 0.2} 27 ${2 - r} 24Q${-r - 3} 14 ${-r} 2Z`,
        TRESSES,
        7,
        {
          ink: 2.6,
          paint() {
            wash(linear(-r, 0, r, 0, HOLLOW, '#8c2c40', TRESSES.colour, HOLLOW));
            for (const drop of [6, 11, 16]) stroke(turn(drop), HOLLOW, 1.2);
          },
        },
      ),
    );
  }
}

/** What a ringlet was wound on. */
export function spring(): void {
  const coils = range(7).map((i) => `c${26 - i * 2} -4 ${26 - i * 2} 16 0 13s${i * 2 - 26} -6 0 4`);
  for (const [colour, width] of [
    [INK, 7],
    [GILT.shade, 4],
    [GILT.rim, 1.4],
  ] as const)
    stroke(`M0 0${coils.join('')}`, colour, width);
}
