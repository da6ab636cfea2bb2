// The night between the worlds, the rents in it, and the quilt that is underfoot.
import { dust, rays } from '../../kit/ossuary';
import {
  at,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK, mix } from '../../kit/palette';
import { along, type Curve, line, oval, polar, poly, random, range, star } from '../../kit/paths';
import { sliver } from '../modelling';
import { DYES, GILT, HAZE, LILAC, LINEN, thread, VOID } from './notions';

/** The skies of the other worlds, from overhead to the horizon. */
export const SKIES = {
  crypt: ['#0b3a4c', '#1fb59f', '#c8ffe8'],
  rain: ['#24407c', '#6c9cd0', '#e4f0ff'],
  shadows: ['#6a1430', '#ff7a3c', '#ffe0a0'],
  road: ['#1c6a9c', '#8fe0c0', '#fff4b8'],
};

export function night(x: number, y: number, fog = HAZE): void {
  const roll = random(x);
  wash(radial(x, y, 880, mix(fog, LILAC, 0.45), fog, mix(fog, VOID, 0.6), VOID));
  for (const i of range(16)) {
    const top = i * 46 - 60;
    const fold = [
      -100,
      top + roll(0, 90),
      300,
      top + roll(60, 190),
      800,
      top - roll(0, 160),
      1400,
      top + 40,
    ];
    sliver(fold, roll(6, 26), alpha(i % 2 ? VOID : LILAC, i % 2 ? 0.2 : 0.05));
  }
  rays(x, y, 760, LILAC, 0.1, 20);
  for (const _ of range(60))
    fill(star(roll(0, 1280), roll(0, 560), roll(2, 7)), alpha(LINEN.base, roll(0.2, 0.8)));
  dust(60, LILAC);
}

const RENT_CORNERS = 13;

/** A tear through which another sky shows, laced across with gold. */
export function rent(curve: Curve, width: number, sky: readonly string[]): void {
  const roll = random(Math.abs(curve[0]) + width);
  const lip = (side: number, margin: number, ragged: number) =>
    range(RENT_CORNERS).map((i) => {
      const t = i / (RENT_CORNERS - 1);
      const [x, y, heading] = along(curve, t);
      const out = width * Math.sin(t * Math.PI) ** 1.5 * (1 - roll(0, ragged)) + margin;
      return polar(x, y, out, heading + (side * Math.PI) / 2);
    });
  const gap = poly([...lip(-1, 0, 0.6), ...lip(1, 0, 0.6).reverse()]);
  const [x, y] = along(curve, 0.5);
  glow(x, y, width * 5, sky[1], 0.5);
  lit(sky[2], 14, () => fill(gap, linear(x, y - width * 2, x, y + width * 1.4, ...sky)));
  inside(gap, () => {
    fill(oval(x + 6, y, width * 0.36), sky[2]);
    for (const i of range(7)) {
      const top = y + (i - 3) * width * 0.5 + 6;
      sliver([x - 90, top, x - 30, top - 5, x + 30, top + 3, x + 90, top], 4, alpha(sky[0], 0.55));
    }
  });
  stroke(gap, sky[2], 1.6);
  const holes = [lip(-1, 12, 0), lip(1, 12, 0)];
  const lace = range(RENT_CORNERS - 2).map((i) => holes[i % 2][i + 1]);
  for (const hole of lace) fill(oval(...hole, 4.5), INK);
  thread(line(lace), 3, fogged(GILT, HAZE, 0.2));
}

/** Patchwork that rolls away to a crest at `top`. */
export function quilt(top: number, middle: number): void {
  const roll = random(top);
  const corner = (row: number, column: number) => {
    const x = middle + column * (52 + row * 17);
    return [x, top + (1.5 ** row - 1) * 20 + Math.sin(x / 150 + row * 0.5) * 11];
  };
  for (const row of range(7)) {
    for (const i of range(30)) {
      const corners = [
        corner(row, i - 12),
        corner(row, i - 11),
        corner(row + 1, i - 11),
        corner(row + 1, i - 12),
      ];
      const look = fogged(DYES[Math.floor(roll(0, DYES.length))], mix(HAZE, VOID, row / 7), 0.7);
      const square = poly(corners);
      solid(square, look, 3 + row, { ink: 2, rim: 0.8 });
      inside(square, () =>
        at(0, 3 + row, 0, 1, () =>
          stroke(square, alpha(GILT.base, 0.45), 1 + row * 0.2, [3 + row, 5 + row]),
        ),
      );
    }
  }
  haze(middle, top, 700, LILAC, 0.3, 0.09);
}
