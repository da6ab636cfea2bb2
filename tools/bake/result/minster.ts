// The nearest of the worlds adrift, lit from its left. The middle of its ground is the origin.
import { at, fill, inside, linear, lit, stroke } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { box, diamond, lancet, mirrored, oval, polar, range, TAU } from '../kit/paths';
import { AMBER, BLAZE, DUSK, inked, NIGHT, RUST, VOID, WINE } from './rent-light';

const MOONSTONE = '#5848a0';

/** It has a face to the light, left of `corner`, and one away from it. */
function masonry(d: string, corner: number, height: number): void {
  inked(d, linear(0, -height, 0, 10, DUSK, NIGHT), 1.8);
  inside(d, () => {
    fill(box(corner - 90, -300, 90, 320), linear(0, -height, 0, 20, AMBER, RUST, WINE));
    for (const row of range(50))
      stroke(`M${(row % 2) * 4 - 60} ${10 - row * 5}h120`, alpha(VOID, 0.4), 0.5, [7, 1.6]);
  });
}

function pane(d: string, isLit: boolean): void {
  stroke(d, MOONSTONE, 2.6);
  inked(d, VOID, 1.2);
  if (isLit) lit(AMBER, 7, () => fill(d, BLAZE));
}

function spire(w: number, h: number): void {
  masonry(mirrored(`M0 ${-h}Q${w * 0.3} ${-h * 0.4} ${w} 0L0 0`), -w * 0.12, h);
  for (const i of range(Math.floor(h / 10)))
    for (const side of [-1, 1]) {
      const t = (i * 10 + 5) / h;
      fill(diamond(side * (w * (1 - t) ** 1.3 + 0.6), -h * t, 1.5, 2), side < 0 ? AMBER : DUSK);
    }
}

function tower(x: number, y: number, w: number, h: number): void {
  at(x, y, 0, 1, () => {
    at(0, -h, 0, 1, () => spire(w * 0.85, w * 5.4));
    masonry(box(-w, -h, w * 2, h), -w * 0.45, h);
    for (const floor of range(Math.floor(h / 32))) {
      const top = floor * 32 - h;
      fill(box(-w, top, w * 2, 6), alpha(VOID, 0.5));
      inked(box(-w - 1.5, top, w * 2 + 3, 2), linear(-w, 0, w, 0, BLAZE, MOONSTONE, DUSK), 1.2);
      for (const [i, aside] of [-0.04, 0.54].entries())
        pane(lancet(w * aside, top + 26, w * 0.13, 16), (floor + i + w) % 3 === 0);
    }
    for (const side of [-1, 1]) at(side * w, -h, 0, 1, () => spire(2.6, w * 1.7));
  });
}

function front(): void {
  masonry('M-30 0V-74L0 -116L30 -74V0Z', -24, 110);
  stroke('M-32 -72L0 -117', BLAZE, 1.6);
  stroke('M0 -117L32 -72M-24 -44H30', MOONSTONE, 1.4);
  pane(oval(2, -68, 16), true);
  for (const i of range(10)) stroke(oval(...polar(2, -68, 11, (i * TAU) / 10), 4), WINE, 1.2);
  inked(oval(2, -68, 3.4), RUST, 1.6);
  for (const size of [1.5, 1.2]) pane(lancet(2, 0, 9 * size, 27 * size), false);
  pane(lancet(2, 0, 7, 26), true);
  stroke('M2 0V-26M-5 -15H9', INK, 1);
  fill('M-5 0H9L20 16H-18Z', linear(0, 0, 0, 16, AMBER, alpha(RUST, 0)));
}

export function minster(): void {
  for (const side of [-1, 1])
    for (const y of [-66, -40])
      at(14, 0, 0, [side, 1], () =>
        inked(
          `M40 ${y - 12}L84 ${y + 14}v14Q70 ${y - 2} 40 ${y - 4}Z`,
          side < 0 ? WINE : DUSK,
          1.6,
        ),
      );
  tower(30, -8, 17, 150);
  tower(-72, -2, 8, 62);
  tower(100, -2, 10, 72);
  tower(-32, 2, 13, 104);
  tower(58, 2, 14, 98);
  at(12, 5, 0, 1, front);
  for (const [x, y, lean] of [
    [-132, 0, -0.3],
    [-88, 0, 0.1],
    [-54, 12, -0.12],
  ])
    at(x, y, lean, 1, () =>
      masonry('M-1.6 0V-10H-5.6V-13H-1.6V-18H1.6V-13H5.6V-10H1.6V0Z', -0.6, 18),
    );
}
