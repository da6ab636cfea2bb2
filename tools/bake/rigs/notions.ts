// Thread, steel and linen, as the Seam's rigs and rooms are made of them.
import { band, slab, turned, upright } from '../foes/materials';
import { at, both, fill, glow, lit, solid, stroke } from '../kit/paint';
import { alpha, INK, STEEL, type Tone, tone } from '../kit/palette';
import { type Curve, cubic, oval, polar, random, range, TAU } from '../kit/paths';
import { FLOSS } from './fire';

export const GILT = tone('#e0a838', '#74381c', '#fff4c0', '#ff9c50');
export const LINEN = tone('#d8d2ea', '#5c4c94', '#ffffff', '#f0a0d0');
export const WALNUT = tone('#c4804c', '#482030', '#ffe4c0', '#c85070');
export const PEACOCK = tone('#2c98b0', '#142458', '#c0f4ff', '#8060d0');
export const PLUM = tone('#70389c', '#240c44', '#d8b8ff', '#c0409c');
const LIVE = tone(FLOSS[1], FLOSS[0], FLOSS[3], FLOSS[2]);
const SPENT = tone('#a058a8', '#381448', '#e8c0f0', '#6c2060');

/** The thread that a rig fires. */
export const floss = (isLit: boolean) => (isLit ? LIVE : SPENT);

/** Turns of thread across whatever is being drawn, between two x. */
export function windings(from: number, to: number, { shade, rim }: Tone, lean = 5): void {
  const roll = random(to);
  for (let x = from; x < to; x += 4.4) {
    const isShade = roll() < 0.72;
    stroke(
      `M${x - lean} -80L${x + lean + roll(-3, 3)} 80`,
      alpha(isShade ? shade : rim, 0.55),
      1.1,
    );
  }
}

/** A reel of thread that stands on the origin. */
export function reel(r: number, height: number, thread: Tone, wood: Tone): void {
  const flange = Math.max(6, r * 0.24);
  upright(slab(-r * 0.84, -height, r * 0.84, 0), thread, r * 0.84, () =>
    at(0, 0, -Math.PI / 2, [1, r / 60], () => windings(0, height, thread)),
  );
  for (const y of [-height, -flange]) band(y, flange, r, wood);
}

/** It points down from its eye, which is at the origin. */
export function needle(length: number, r: number, metal = STEEL): void {
  upright(
    `M${-r} 0Q${-r} ${-r * 3} 0 ${-r * 3}Q${r} ${-r * 3} ${r} 0L${r * 0.6} ${length * 0.75}L0 ${length}L${-r * 0.6} ${length * 0.75}Z`,
    metal,
    r,
  );
  fill(oval(0, r * 0.4, r * 0.34, r * 2), INK);
}

/** It stands on its point. */
export function pin(x: number, y: number, angle: number, length: number, head: Tone): void {
  at(x, y, angle, length / 40, () => {
    stroke('M0 0V-34', INK, 4.6);
    stroke('M0 0V-34', STEEL.base, 2);
    solid(oval(0, -37, 6), head, 2, { light: [-0.6, -0.8], ink: 2.6, rim: 0.6 });
  });
}

export function button(x: number, y: number, r: number, shell: Tone, thread = GILT): void {
  at(x, y, 0, r / 20, () => {
    solid(oval(0, 0, 20), shell, 3, { light: [-0.6, -0.8] });
    stroke(oval(0, 0, 14), shell.shade, 1.8);
    for (const i of range(4)) fill(oval(...polar(0, 0, 7, ((i + 0.5) * TAU) / 4), 2.8), INK);
    stroke('M-5 -5L5 5M5 -5L-5 5', thread.base, 2.2);
  });
}

/** A spout: the point of a needle, in its clamp. */
export function needlePoint(isLit: boolean): void {
  upright('M-4 -12H4L0 5Z', STEEL, 4);
  band(-16, 8, 9, GILT);
  if (isLit) glow(0, -6, 15, FLOSS[1], 0.9);
}

/** One taut strand, which is gold until it carries the rig's fire. */
export function strand(curve: Curve, isLit: boolean): void {
  const d = cubic(curve);
  if (isLit) lit(FLOSS[1], 9, () => stroke(d, FLOSS[1], 6));
  else stroke(d, INK, 5);
  stroke(d, isLit ? FLOSS[3] : GILT.base, 2);
}

/** Loops of live thread, which leap from a hopper. */
export function tangle(): void {
  const d =
    'M-40 0C-70 -40 -20 -60 -26 -30S-50 -70 -14 -74S0 -24 -8 -42S30 -90 28 -56S0 -30 26 -34S62 -40 38 0' +
    'M-18 0C-30 -30 10 -40 2 -16S34 -30 18 0';
  glow(0, -22, 58, FLOSS[1], 0.8);
  lit(FLOSS[1], 5, () => stroke(d, FLOSS[1], 6));
  stroke(d, FLOSS[3], 2);
}

/** A tape measure that lies along y = 0, from `from` to `to`. */
export function tape(from: number, to: number, r: number, cloth = GILT): void {
  turned(slab(from, -r, to, r, 1), cloth, -r * 1.6, r * 3, () => {
    for (const i of range(Math.ceil((to - from) / 8)))
      stroke(`M${from + i * 8} ${-r}v${r * (i % 5 ? 0.6 : 1.2)}`, INK, 1.3);
  });
}

function farMoth(colour: string): void {
  at(0, 0, Math.PI / 2, 0.8, () =>
    both(() => fill('M0 -4Q8 -16 19 -15Q19 -2 10 1Q15 8 9 15Q2 13 0 4Z', colour)),
  );
}

export const FAR_MOTHS = {
  flake: () => farMoth(alpha(LINEN.base, 0.55)),
  otherFlake: () => farMoth(alpha(PLUM.shade, 0.7)),
};
