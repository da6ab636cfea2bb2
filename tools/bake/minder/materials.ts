import { g, stroke, using } from '../kit/paint';
import { type Tone, tone } from '../kit/palette';
import { polar, poly, range, type Spot, TAU } from '../kit/paths';

export const CHALK = '#f4cfc4';
export const LIME = '#c6f03c';
export const HOLLOW = '#12040f';

export const PORCELAIN = tone('#fdf0e6', '#a8749a', '#ffd9a0', '#e2f59a');
export const DRESS = tone('#1f4a56', '#0c1c30', '#ff9a70', '#2c6a62');
export const HAIR = tone('#4a1c2a', '#180618', '#ff8a5c', '#5c2430');
export const RIBBON = tone('#c81e44', '#640c3a', '#ff9a80', '#ff5a4a');
export const GILT = tone('#e8ac48', '#8a4428', '#fff4c0', '#ffc56b');

export const softly = (blur: number, draw: () => void) =>
  using({ filter: `blur(${blur * Math.hypot(g.getTransform().a, g.getTransform().b)}px)` }, draw);

/** A rod with round ends, which may taper. */
export function rod(from: readonly number[], to: readonly number[], start: number, end = start) {
  const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
  const [a, b] = [start, -start].map((r) => polar(from[0], from[1], r, across));
  const [d, c] = [end, -end].map((r) => polar(to[0], to[1], r, across));
  return `M${a}A${start} ${start} 0 0 1 ${b}L${c}A${end} ${end} 0 0 1 ${d}Z`;
}

export function cogwheel(x: number, y: number, radius: number, teeth: number): string {
  const depths = [0.82, 1, 1, 0.82];
  return poly(
    range(teeth * 4).map((i) => polar(x, y, radius * depths[i % 4], (i / teeth / 4) * TAU)),
  );
}

/** Gathered cloth: one petal from each of `roots` to the matching pair of `tips`, with its pleat. */
export function frill(
  count: number,
  root: (t: number) => Spot,
  tip: (t: number) => Spot,
  cloth: Tone,
  draw: (d: string, cloth: Tone) => void,
): void {
  // Every other petal lies on top.
  for (const i of range(count).sort((a, b) => (a % 2) - (b % 2))) {
    const [from, middle, to] = [-0.12, 0.5, 1.12].map((share) => (i + share) / count);
    const [[rootX, rootY], [tipX, tipY]] = [root(middle), tip(middle)];
    const beyond = (share: number) => [
      tipX + (tipX - rootX) * share,
      tipY + (tipY - rootY) * share,
    ];
    draw(`M${root(from)}L${tip(from)}Q${beyond(0.5)} ${tip(to)}L${root(to)}Z`, cloth);
    stroke(`M${rootX} ${rootY}L${beyond(-0.4)}`, cloth.shade, 1.3);
  }
}
