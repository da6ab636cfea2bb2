// Jack's head is carved and painted wood, and the fire in his box shines out through it.
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, INK, tone } from '../../kit/palette';
import { along, mirrored, oval, tube } from '../../kit/paths';
import { SHERBET } from '../../rigs/fire';
import { edgeLight } from '../../stage/shading';
import type { Head } from '../costume';
import { moulded, PURE } from '../modelling';

const [MOSS, LIME, ZEST, WHITE_HOT] = SHERBET;
const PAINT = { lit: '#fffaee', half: '#f8d4c0', shade: '#a86080', deep: '#5c2450' };
const ROUGE = tone('#e8203c', '#70082c', '#ffb89c', '#ff7a50');
const GREASEPAINT = '#0f5868';
const SOCKET = '#0c0616';
const EYE = { x: 41, y: -3 };

const UPPER_LIP = [0, 60, 34, 60, 62, 50, 75, 22];
const FACE = mirrored(
  'M0 -76C44 -76 72 -60 77 -24C78 -10 91 0 91 19C91 34 86 46 79 56L75 22C62 50 34 60 0 60',
);
const JAW = mirrored('M0 24L82 24C86 62 62 96 28 114Q16 126 0 127');
const LOWER_LIP = [0, 105, 38, 104, 68, 68, 71, 24];
const MOUTH = mirrored('M0 24L71 24C68 68 38 104 0 105');

/** They stand along a lip, and point down if `way` is 1. */
function teeth(lip: readonly number[], way: number, spots: readonly number[]): void {
  both(() => {
    for (const [i, t] of [...spots.entries()].reverse()) {
      const [x, y, heading] = along(lip, t);
      const length = (way > 0 ? 20 : 18) - i * 1.6;
      const d = `M-7.5 -4H7.5V${length - 9}Q5 ${length - 2} 0 ${length}Q-5 ${length - 2} -7.5 ${length - 9}Z`;
      at(x, y, heading * 0.55, [1, way], () => {
        stroke(d, INK, 3.4);
        fill(d, linear(0, 0, 0, length, PAINT.shade, PURE, PURE, ZEST));
        edgeLight(d, alpha(PAINT.shade, 0.5), -3, 0);
      });
    }
  });
}

/** A painted lip, which is fullest in the middle. */
function lip(curve: readonly number[], girth: number): void {
  const d = tube(curve, (t) => girth * (1 - t * t * 0.55));
  both(() => stroke(d, INK, 3.4));
  both(() => {
    at(-0.4, 0, 0, 1, () => fill(d, ROUGE.base));
    fill(
      tube(curve, () => girth * 0.2, 0.1, 0.42),
      ROUGE.rim,
    );
  });
}

function eye(isFierce: boolean, side: number): void {
  const isWide = side > 0;
  const fierce = isWide
    ? 'M15 8Q20 -14 40 -24Q60 -32 68 -16Q72 4 58 13Q36 20 15 8Z'
    : 'M14 7L68 -20Q72 0 58 11Q36 18 14 7Z';
  const socket = isFierce ? fierce : 'M18 -12Q44 -18 66 2Q56 14 40 14Q20 12 18 -12Z';
  fill('M44 -68Q50 -30 72 -6Q52 12 42 46Q34 16 12 4Q36 -24 44 -68Z', GREASEPAINT);
  fill('M44 -68Q50 -30 72 -6L44 -6Z', alpha(SOCKET, 0.45));
  stroke(socket, INK, 5);
  fill(socket, SOCKET);
  inside(socket, () => {
    haze(EYE.x, EYE.y, 30, MOSS, 0.7);
    const r = isWide ? 13.5 : 12;
    fill(oval(EYE.x, EYE.y, r), radial(EYE.x, EYE.y, r, WHITE_HOT, WHITE_HOT, LIME));
  });
  const angry = isWide ? [8, 0, 20, -30, 52, -58, 76, -24] : [7, 3, 28, -8, 52, -34, 77, -26];
  const brow = isFierce ? angry : [12, -34, 30, -30, 54, -22, 74, -6];
  fill(
    tube(brow, (t) => 1 + Math.sin(t ** 0.6 * Math.PI) * 5),
    INK,
  );
}

function cheek(): void {
  fill('M22 34Q44 44 58 24Q70 8 88 14L92 60H20Z', alpha(PAINT.half, 0.9));
  haze(73, 16, 24, ROUGE.base, 0.95);
  stroke('M60 20Q74 8 87 24', INK, 2.6);
  stroke('M17 22Q28 26 30 42', alpha(PAINT.deep, 0.7), 1.8);
}

function weathering(): void {
  const crack = 'M-14 -76L-20 -58L-10 -48L-17 -34L-9 -22M-20 -58L-32 -52M-10 -48L2 -44';
  stroke(crack, INK, 4.4);
  lit(LIME, 4, () => stroke(crack, ZEST, 1.5));
  stroke('M-5 -12L-3 6M5 -14L3 6M-76 34l7 4M24 -52l-8 6', alpha(PAINT.deep, 0.75), 1.6);
}

export const JACK_HEAD: Head = {
  face(_dyes, isFierce) {
    teeth(UPPER_LIP, 1, [0.075, 0.225, 0.385, 0.55, 0.72]);
    stroke(FACE, INK, 6);
    fill(FACE, PAINT.lit);
    inside(FACE, () => {
      fill('M-90 -80H90V-22Q60 -50 20 -44Q-40 -56 -90 -14Z', PAINT.half);
      both(() => fill('M6 6Q20 -36 50 -40Q74 -36 82 -10Q66 20 40 22Q18 20 6 6Z', PAINT.half));
      both(cheek);
      edgeLight(FACE, alpha(PAINT.shade, 0.7), 9, 17);
      edgeLight(FACE, alpha(PAINT.shade, 0.5), -6, 0);
      both((side) => eye(isFierce, side));
      weathering();
      fill(oval(-5, 35, 19, 15), alpha(PAINT.shade, 0.8));
      edgeLight(FACE, '#ffb070', -2.4, 1);
      edgeLight(FACE, '#ff7a5c', 2.4, 1);
    });
    lip(UPPER_LIP, 5.6);
    moulded(oval(0, 28, 17, 16), ROUGE, 8);
    fill(oval(5, 21, 5.5, 3.6), PURE);
    stroke('M-9 38Q0 43 9 38', ZEST, 2);
  },
  jaw() {
    stroke(JAW, INK, 6);
    fill(JAW, PAINT.lit);
    inside(JAW, () => {
      wash(linear(0, 40, 0, 130, PAINT.half, PAINT.lit, PAINT.lit));
      edgeLight(JAW, alpha(PAINT.shade, 0.8), 9, 0);
      edgeLight(JAW, ZEST, 0, -4);
      stroke('M-9 118Q0 114 9 118', PAINT.deep, 1.8);
    });
    fill(MOUTH, radial(0, 80, 66, WHITE_HOT, LIME, '#246018', SOCKET, SOCKET));
    inside(MOUTH, () => teeth(LOWER_LIP, -1, [0.065, 0.2, 0.34, 0.48, 0.62]));
    lip(LOWER_LIP, 5.6);
  },
  glint() {
    glow(0, -12, 24, LIME, 0.9);
    glow(0, -12, 36, ZEST, 1, 0.1);
    fill(oval(0, -12, 6, 9), WHITE_HOT);
    fill(oval(0, -12, 2.6, 7.5), INK);
  },
};
