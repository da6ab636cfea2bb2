// What is in the Seamstress's workbox.
import { at, fill, solid, stroke } from '../../kit/paint';
import { alpha, INK, mix, STEEL, type Tone, tone } from '../../kit/palette';
import { arc, box, type Curve, cubic, mirrored, oval, range, tube } from '../../kit/paths';
import { repeat, rounded, strung } from '../modelling';

export const VOID = '#0a0720';
export const VOID_SHADOW = '#160c48';
export const HAZE = '#35237a';
export const LILAC = '#c9b4ff';

export const woven = (hex: string) =>
  tone(hex, mix(hex, '#1e1260', 0.58), mix(hex, '#f4ecff', 0.8), mix(hex, '#ffc45a', 0.35));

export const LINEN = woven('#e4def2');
export const GILT = tone('#f0b844', '#a8562c', '#fff4c4', '#ffd98a');
export const ROSE = woven('#d8488c');
export const PLUM = woven('#6a44c0');
export const SAGE = woven('#48b8a4');
export const INDIGO = woven('#3448a8');
export const AQUA = woven('#34cdf0');
export const BOXWOOD = woven('#c08a5c');
export const DYES = [ROSE, PLUM, SAGE, LINEN, INDIGO, BOXWOOD];

export function thread(d: string, width: number, look = GILT): void {
  stroke(d, look.ink, width + 2.6);
  stroke(d, look.shade, width);
  at(-width * 0.1, -width * 0.14, 0, 1, () => {
    stroke(d, look.base, width * 0.66);
    stroke(d, look.rim, width * 0.22, [width * 0.7, width * 1.1]);
  });
}

/** A stitch across a seam that runs along `heading`. */
export function stitch(x: number, y: number, heading: number, reach: number, look = GILT): void {
  at(x, y, heading + 0.25, 1, () => {
    fill(oval(0, -reach, reach * 0.24) + oval(0, reach, reach * 0.24), alpha(INK, 0.7));
    thread(`M0 ${-reach}Q${reach * 0.3} 0 0 ${reach}`, reach * 0.28, look);
  });
}

export function button(x: number, y: number, r: number, look: Tone, angle = 0, flat = 1): void {
  at(x, y, angle, [r / 20, (r / 20) * flat], () => {
    solid(oval(0, 0, 20), look, 3, { ink: 54 / r, rim: 1 });
    stroke(oval(0, 0, 14), look.shade, 2);
    stroke(arc(0, 0, 17, 3.4, 4.6), look.rim, 1.6);
    for (const i of range(4)) fill(oval(i % 2 ? 4.5 : -4.5, i < 2 ? 4.5 : -4.5, 2.5), look.ink);
  });
}

/** Stuck in at (x, y). */
export function pin(x: number, y: number, angle: number, length: number, head: Tone): void {
  at(x, y, angle, length / 100, () => {
    stroke('M0 0V-90', head.ink, 6);
    stroke('M0 0V-90', mix(STEEL.base, head.ink, 0.15), 3);
    solid(oval(0, -94, 12), head, 4, { ink: 3 });
    fill(oval(-4, -98, 3), head.rim);
  });
}

/** Standing on (x, y). */
export function spool(x: number, y: number, size: number, look: Tone, wood = BOXWOOD): void {
  at(x, y, 0, size / 100, () => {
    const flange = (top: number) =>
      solid(`M-44 ${top}h88q6 7 0 14q-44 7 -88 0q-6 -7 0 -14Z`, wood, 4, { ink: 2 });
    const turns = () =>
      repeat(18, (i) => stroke(`M-36 ${i * 4.4 - 92}q36 7 72 1`, alpha(look.shade, 0.7), 1));
    flange(-14);
    solid('M-34 -90H34V-14Q0 -7 -34 -14Z', look, 14, { light: [1, 0], ink: 2, detail: turns });
    flange(-102);
  });
}

/** It lies along x, with its eye to the left. */
export function needle(length: number, r: number): void {
  const half = length / 2;
  at(0, 0, -Math.PI / 2, 1, () => {
    rounded(
      mirrored(
        `M0 ${-half}Q${r * 1.5} ${-half} ${r * 1.3} ${r * 5 - half}L${r * 0.8} ${half * 0.7}L0 ${half}`,
      ),
      STEEL,
      r * 0.4,
      { ink: 3 },
    );
    fill(oval(0, r * 3 - half, r * 0.45, r * 2), INK);
  });
}

export function tapeMeasure(curve: Curve, half: number, look = GILT): void {
  solid(
    tube(curve, () => half),
    look,
    3,
    { ink: 2.6 },
  );
  strung(curve, 51, (x, y, heading, t) =>
    at(x, y, heading, 1, () =>
      stroke(`M0 ${-half}v${Math.round(t * 50) % 5 ? half * 0.55 : half * 1.2}`, look.ink, 1.2),
    ),
  );
  stroke(cubic(curve), alpha(look.rim, 0.2), half * 0.4);
}

export function weave(
  [left, top, right, bottom]: readonly number[],
  colour: string,
  gap = 6,
): void {
  for (let x = left; x < right; x += gap) fill(box(x, top, 1, bottom - top), colour);
  for (let y = top; y < bottom; y += gap) fill(box(left, y, right - left, 1), colour);
}
