// They have been sitting nicely for a very long time. Each is drawn about the middle of its face.
import { at, both, fill, haze, solid, stroke } from '../../kit/paint';
import { alpha, INK, type Tone } from '../../kit/palette';
import { mirrored, oval, tube } from '../../kit/paths';
import { rounded } from '../modelling';
import { CREAM, eye, PINK, painted, partyHat, RED, TEAL, YELLOW } from './toys';

const FLEECE = painted('#ecd2c0');
const FELT = painted('#8496c4');

function trunkOf(look: Tone, bib: Tone): void {
  const body = mirrored('M0 40C50 40 76 100 74 150L0 150');
  rounded(body, look, 10);
  both(() =>
    rounded(
      tube([52, 70, 80, 90, 76, 116, 50, 128], () => 17),
      look,
      4,
    ),
  );
  solid(mirrored('M0 44L44 50Q40 104 0 112'), bib, 5);
}

function cobweb(): void {
  const threads =
    'M0 0L60 110M0 0L24 116M0 0L78 84M8 40Q16 32 22 40Q24 30 33 35M16 78Q28 64 42 78Q44 60 60 64';
  stroke(threads, alpha(CREAM.base, 0.6), 1.1);
}

export function rabbit(): void {
  trunkOf(FLEECE, TEAL);
  rounded('M14 -46C0 -120 20 -196 48 -190C78 -176 64 -100 44 -40Z', FLEECE, 7, {
    detail: () => fill('M28 -56C22 -110 32 -168 46 -168C60 -150 50 -100 36 -56Z', PINK.base),
  });
  rounded('M-44 -38C-60 -80 -58 -120 -40 -132C-14 -130 -10 -80 -14 -46Z', FLEECE, 7);
  rounded('M-34 -132C-70 -146 -110 -96 -104 -54C-76 -56 -48 -96 -34 -132Z', FLEECE, 6);
  const detail = () => {
    stroke('M0 -62V8', FLEECE.shade, 2, [5, 5]);
    both(() => haze(44, 24, 24, '#ff4a6a', 0.6));
  };
  rounded(mirrored('M0 -60C40 -60 56 -30 60 -6C84 34 44 62 0 62'), FLEECE, 9, { detail });
  eye(28, -10, 18, [0.35, 0]);
  solid(oval(-26, -10, 16), RED, 3);
  stroke('M-31 -15l10 10m0 -10l-10 10', CREAM.base, 2.6);
  solid('M-8 34h18v16h-18Z', CREAM, 1, { ink: 2.4 });
  stroke('M1 22V48M-20 30Q-8 40 1 30Q10 40 22 30', INK, 2.4);
  solid('M-9 14H11L1 25Z', PINK, 2, { ink: 2.4 });
  partyHat(-4, -54, -0.1, 0.72, RED);
  at(-62, 10, 0.75, 0.7, cobweb);
}

export function elephant(): void {
  trunkOf(FELT, RED);
  both(() =>
    rounded('M36 -34C80 -90 136 -50 124 10C116 64 70 76 42 30Z', FELT, 8, {
      detail() {
        fill('M56 -22C84 -56 114 -34 108 6C102 42 76 48 58 22Z', PINK.under);
        for (const [x, y] of [
          [76, -18],
          [96, -4],
          [78, 16],
        ])
          fill(oval(x, y, 5), CREAM.base);
      },
    }),
  );
  rounded(oval(0, 0, 62, 64), FELT, 9, {
    detail: () => stroke('M0 -64V-10', FELT.shade, 2, [5, 5]),
  });
  const trunk = tube([-2, 8, -4, 90, -70, 104, -86, 52], (t) => 21 - t * 9);
  rounded(trunk, FELT, 5);
  fill(oval(-2, 10, 23, 15), FELT.base);
  stroke('M-16 34q12 6 24 2M-22 52q10 8 22 6', FELT.shade, 2.4);
  both((side) => {
    eye(29, -12, 15, [-side * 0.35, 0.1]);
    solid('M13 -16A16 17 0 0 1 45 -16Z', FELT, 1, { ink: 2.6 });
  });
  partyHat(10, -58, 0.25, 1.05, YELLOW);
  at(80, 44, 0.2, 0.7, cobweb);
}
