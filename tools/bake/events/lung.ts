import { at, fill, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, dyed, EMBER, FLAME, INK, tone } from '../kit/palette';
import { cubic, oval, range } from '../kit/paths';
import { casting, pits, rounded, sliver, strung } from './modelling';

const LEATHER = tone('#d8484a', '#4c0c34', '#ff9a7a', '#ff7a3c');
const THREAD = '#f3dcae';
const PLEAT_HEIGHT = 42;
const PLEAT_REACHES = [196, 238, 266, 284, 294, 298, 290];

function stitches(curve: readonly number[], count: number): void {
  stroke(cubic(curve), INK, 4);
  lit(EMBER, 6, () => stroke(cubic(curve), FLAME, 1.4));
  strung(curve, count, (x, y, heading) =>
    at(x, y, heading, 1, () => {
      stroke('M-3 -7L3 7M3 -7L-3 7', INK, 3.6);
      stroke('M-3 -7L3 7M3 -7L-3 7', THREAD, 1.6);
    }),
  );
}

function pleat(y: number, reach: number): void {
  const inner = 44;
  const fold = [inner - 12, y + 14, 110, y + 36, reach - 60, y + 44, reach, y + 26];
  const shape =
    `M${inner + 8} ${y - 16}Q${reach / 2} ${y - 6} ${reach - 32} ${y - 4}L${reach} ${y + 26}` +
    `L${reach - 24} ${y + 48}Q${reach / 2} ${y + 56} ${inner + 8} ${y + 32}L${inner - 12} ${y + 14}Z`;
  const detail = () => {
    wash(
      linear(0, y, 0, y + 44, alpha('#1c0620', 0.7), alpha('#1c0620', 0.1), alpha('#ffb08a', 0.25)),
    );
    for (let x = 70; x < reach - 20; x += 27) {
      sliver([x, y, x + 2, y + 14, x + 8, y + 24, x + 7, y + 42], 2, alpha(INK, 0.3));
    }
    fill(`${cubic(fold)}v60H${inner - 12}Z`, alpha('#3c0828', 0.85));
    pits(70, [inner, y, reach, y + 50]);
  };
  solid(shape, LEATHER, 4, { detail });
  stroke(cubic(fold), INK, 7);
  stroke(cubic(fold), '#c8783c', 3.6);
  strung(fold, 9, (x, down) => solid(oval(x, down, 3.2), BRASS, 1, { ink: 1.6, rim: 0.5 }));
}

function patch(x: number, y: number, turn: number, colour: string): void {
  at(x, y, turn, 1, () => {
    const cloth = 'M-28 -24Q0 -30 30 -24Q34 0 28 26Q0 30 -30 24Q-34 0 -28 -24Z';
    casting(4, () => rounded(cloth, dyed(colour), 4, { ink: 3 }));
    at(0, 0, 0, 0.82, () => stroke(cloth, THREAD, 2, [5, 7]));
  });
}

/** A pleated lung to the right of x = 0. Each side is mended in its own places. */
export function lung(side: number): void {
  for (const i of range(PLEAT_REACHES.length).reverse()) {
    pleat(246 + i * PLEAT_HEIGHT, PLEAT_REACHES[i]);
  }
  rounded('M48 250C50 170 150 170 186 256Q110 280 48 250Z', LEATHER, 14, {
    detail: () => sliver([70, 226, 84, 196, 130, 194, 160, 232], 3, alpha(FLAME, 0.6)),
  });
  stitches([110, 204, 122, 220, 126, 240, 124, 262], 4);
  if (side > 0) {
    patch(150, 392, 0.2, '#2f6a6c');
    stitches([130, 440, 156, 470, 120, 500, 146, 548], 7);
  } else {
    patch(150, 480, -0.15, '#8a6a3c');
    stitches([130, 290, 160, 320, 140, 360, 184, 400], 7);
  }
}
