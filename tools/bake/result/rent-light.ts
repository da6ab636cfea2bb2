// The one light of the sky that has come unstitched, and the threads that it shines through.
import { atop, erased, fill, g, inside, layer, lit, stroke, using, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { along, type Curve, line, polar, random, range, type Spot, tube } from '../kit/paths';

export const [WHITE_HOT, BLAZE, AMBER, RUST] = ['#fff8dc', '#ffd262', '#f8922c', '#c04430'];
export const [WINE, DUSK, NIGHT, VOID] = ['#6c1c48', '#2e1a60', '#140f3c', '#060518'];
/** The brightest place in the rent. */
export const HEART: Spot = [-40, 340];

/** Pointed at both ends. */
export const wisp = (curve: Curve, radius: number) =>
  tube(curve, (t) => radius * Math.sin(t * Math.PI));

/** Lights the edges of whatever is drawn that face `towards`, as far in as that is long. */
export function backlit(towards: Spot, draw: () => void): void {
  layer(() => {
    draw();
    const figure = g.canvas;
    const { a, b } = g.getTransform();
    const edge = (colour: string, share: number) =>
      layer(() => {
        const reach = -Math.hypot(a, b) * share;
        g.resetTransform();
        g.drawImage(figure, 0, 0);
        atop(() => wash(colour));
        erased(() => g.drawImage(figure, towards[0] * reach, towards[1] * reach));
      });
    atop(() => {
      using({ globalAlpha: 0.45, filter: 'blur(4px)' }, () => edge(RUST, 4));
      edge(AMBER, 1);
      edge(WHITE_HOT, 0.4);
    });
  });
}

/** Twisted, and thick enough to have held a sky. */
export function cord(curve: Curve, radius: (t: number) => number): void {
  const d = tube(curve, radius);
  const twists = Math.round(Math.hypot(curve[6] - curve[0], curve[7] - curve[1]) / 6);
  const ink = tube(curve, (t) => radius(t) * 1.25 + 0.4);
  lit(AMBER, 12, () => fill(ink, '#581420'));
  fill(d, AMBER);
  fill(
    tube(curve, (t) => radius(t) * 0.55),
    '#ffe9a0',
  );
  inside(d, () => {
    for (const i of range(twists)) {
      const [x, y, heading] = along(curve, i / twists);
      const r = radius(i / twists);
      const twist = line([-1.6, 1.6].map((way) => polar(x, y, r * way, heading + 0.8)));
      if (r > 1.8) stroke(twist, alpha('#781c20', 0.85), r * 0.26);
    }
  });
}

/** A cut cord, whose plies part company toward its end. */
export function looseEnd(curve: Curve, radius: number): void {
  const roll = random(Math.round(Math.abs(curve[6])));
  for (const _ of range(6)) {
    const ply = curve.map((n, i) => n + (i < 4 ? 0 : roll(-5, 5) * radius));
    const hair = tube(ply, (t) => 0.9 * (1 - t ** 2), 0.1);
    lit(AMBER, 5, () => fill(hair, alpha(BLAZE, roll(0.4, 0.9))));
  }
  cord(curve, (t) => radius * (1 - t) ** 0.85);
}

export const inked = (d: string, style: Parameters<typeof fill>[1], width = 3) => {
  stroke(d, INK, width);
  fill(d, style);
};
