// Her hair and her cap, about the bridge of her nose.
import { at, both, fill, haze, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, type Tone } from '../kit/palette';
import { lerp, oval, poly, range, type Spot } from '../kit/paths';
import { OUTLINE } from './face';
import { DRESS, frill, GILT, HAIR, HOLLOW, LINEN, RIBBON } from './materials';

const GLOSS = '#8c3440';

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
  frill(27, halo(140, 100, 2.15), halo(176, 122, 2.15), RIBBON, petal);
  const brim = poly(range(41).map((i) => halo(164, 118, 2.2)(i / 40)));
  solid(brim, DRESS, 5, {
    rim: 2.4,
    detail() {
      for (const i of range(22)) {
        const pleat = [0, 0.5].map((share) => halo(170, 124, 2.2)((i + share) / 22));
        fill(poly([[0, 0], ...pleat]), DRESS.shade);
      }
      haze(0, 0, 230, HOLLOW, 1, 0.75);
    },
  });
  solid(oval(0, -14, 124, 88), HAIR, 8);
}

function bow(): void {
  both(() => {
    solid('M4 0C20 -30 52 -34 54 -12C60 12 28 22 4 6Z', RIBBON, 6, {
      detail: () => stroke('M8 2Q24 -12 38 -12M8 4Q24 6 38 4', RIBBON.shade, 2.6),
    });
  });
  solid(oval(0, 2, 11, 12), RIBBON, 4);
}

export function fringe(): void {
  frill(23, halo(96, 76, 1.55), halo(122, 99, 1.55), LINEN, petal);
  both(() => {
    const sweep =
      'M0 -92C60 -100 116 -66 113 0Q112 24 101 34C100 0 94 -30 72 -46C46 -60 14 -56 0 -78Z';
    solid(sweep, HAIR, 7, {
      detail() {
        for (const i of range(5)) {
          const strand = `M2 ${-88 + i * 2}C${44 - i * 6} ${-92 + i * 8} ${112 - i * 4} ${-76 + i * 6} ${108 - i} 20`;
          stroke(strand, HAIR.shade, 1.6);
          at(0, 3, 0, 1, () => stroke(strand, GLOSS, 2, [0, 34 + i * 3, 30 - i * 2, 200]));
        }
      },
    });
  });
  at(88, -76, 0.7, 0.8, bow);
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
  for (const i of range(7).reverse()) {
    const r = 20 - i * 1.5;
    at(0, 8 + i * 18.5, -0.28, 1, () =>
      solid(oval(0, 0, r, 12.5), HAIR, 5, {
        ink: 2.6,
        detail() {
          wash(linear(-r, 0, r, 0, alpha(HOLLOW, 0.5), alpha(GLOSS, 0.6), alpha(HOLLOW, 0.4)));
          stroke(`M${-r * 0.6} 2Q0 8 ${r * 0.5} 3`, '#c86050', 1.6);
        },
      }),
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
