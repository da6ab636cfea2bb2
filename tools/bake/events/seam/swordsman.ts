// He is drawn about x = 0, at the height at which he sits in the window.
import { at, both, fill, haze, solid, stroke } from '../../kit/paint';
import { alpha, INK } from '../../kit/palette';
import { box, mirrored, oval, range, tube } from '../../kit/paths';
import { repeat, rounded, sliver } from '../modelling';
import { GILT, INDIGO, LINEN, ROSE, SAGE, VOID, woven } from './notions';

const STRAW = woven('#dcb068');
const SKIN = woven('#f0c4a4');
const LACQUER = woven('#2a1838');

function sword(): void {
  solid(box(-10, 0, 20, 220), LACQUER, 4);
  const binding = () =>
    repeat(6, (i) => stroke(`M-10 ${i * 14 - 84}l20 14m0 -14l-20 14`, LINEN.base, 2.6));
  solid(box(-10, -84, 20, 84), ROSE, 3, { detail: binding });
  solid(oval(0, 0, 27, 8), GILT, 2);
  solid(box(-11, -92, 22, 10), GILT, 2);
}

export function teapot(): void {
  stroke('M-28 -24C-36 -76 36 -76 28 -24', INK, 9);
  stroke('M-28 -24C-36 -76 36 -76 28 -24', STRAW.base, 5);
  solid(
    tube([-30, 10, -56, 10, -50, -14, -68, -20], (t) => 11 - t * 6),
    SAGE,
    3,
  );
  const studs = () =>
    repeat(14, (i) =>
      fill(oval((i % 7) * 11 - 36 + (i > 6 ? 5 : 0), i > 6 ? 2 : -8, 2.2), SAGE.rim),
    );
  rounded(oval(0, 0, 42, 32), SAGE, 6, { detail: studs });
  solid(oval(0, -33, 7), GILT, 2);
}

export function swordsmanBody(): void {
  at(138, 330, 0.5, 1, sword);
  const waves = () => {
    for (const i of range(60)) {
      const [x, y] = [
        (i % 12) * 36 - 200 + (Math.floor(i / 12) % 2) * 18,
        450 + Math.floor(i / 12) * 20,
      ];
      stroke(`M${x - 16} ${y}a16 16 0 0 1 32 0m-8 0a8 8 0 0 0 -16 0`, alpha(LINEN.base, 0.3), 1.6);
    }
    both(() => sliver([96, 390, 90, 440, 104, 490, 96, 550], 6, alpha(VOID, 0.6)));
    haze(0, 350, 140, VOID, 0.8, 0.45);
  };
  rounded(mirrored('M0 336L50 340L132 378C164 420 190 490 196 548L0 548'), INDIGO, 12, {
    detail: waves,
  });
  solid('M-40 340H40L0 430Z', SKIN, 10);
  solid('M-56 338L-34 336L30 446L10 466Z', LINEN, 4);
  solid('M56 338L34 336L-56 496L-32 504Z', LINEN, 4);
  rounded('M-112 502Q0 514 112 502V548H-112Z', LACQUER, 5);
  stroke('M-110 522Q0 534 110 522', GILT.base, 3);
  rounded('M-150 420C-180 470 -176 520 -150 544L-84 540L-96 450Z', INDIGO, 8);
  rounded('M-96 506Q-50 498 -36 526Q-34 542 -52 542H-92Z', SKIN, 4);
  stroke('M-62 524l4 16M-74 524l3 16', SKIN.shade, 2);
  rounded('M150 420C176 470 170 520 140 530L84 500L92 440Z', INDIGO, 8);
  at(56, 498, -0.3, 1, teapot);
  rounded('M98 440Q60 416 36 436Q28 452 42 456L60 452Q76 470 96 466Z', SKIN, 4);
  stroke('M48 438l4 14M60 434l4 16', SKIN.shade, 2);
}

export function swordsmanHead(): void {
  const detail = () => {
    haze(0, 250, 120, '#2a1450', 0.9, 0.42);
    both(() => {
      stroke('M14 292q15 11 32 -1', INK, 3.6);
      sliver([10, 278, 26, 268, 48, 270, 66, 288], 5, LINEN.base);
      haze(42, 312, 18, ROSE.base, 0.45);
    });
    stroke('M-3 296q-9 20 3 22q8 0 9 -5', SKIN.shade, 2.6);
    stroke('M-38 272l6 42m-10 -12l12 -2', ROSE.shade, 2);
  };
  rounded(mirrored('M0 236L62 240C70 300 54 356 0 362'), SKIN, 7, { detail });
  solid(mirrored('M0 346L15 346Q14 366 0 378'), LINEN, 3);
  both(() => solid('M0 324C20 314 44 328 50 366C36 342 20 338 0 334Z', LINEN, 3, { ink: 2.6 }));
  const plaiting = () => {
    for (const i of range(21)) stroke(`M0 146L${(i - 10) * 18} 280`, alpha(STRAW.shade, 0.6), 1.4);
    for (const y of [186, 214, 238]) stroke(`M-170 ${y}Q0 ${y + 30} 170 ${y}`, STRAW.shade, 2.4);
  };
  rounded(mirrored('M0 148Q70 204 160 246Q90 272 0 268'), STRAW, 7, { detail: plaiting });
  for (const x of [-150, -104, 122, 152])
    fill(`M${x} ${282 - Math.abs(x) / 8}q-7 14 0 15q7 -1 0 -15Z`, '#d8f0ff');
}
