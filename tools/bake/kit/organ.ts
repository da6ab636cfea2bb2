import { at, fill, glow, linear, solid, stroke } from './paint';
import { alpha, EMBER, FLAME, INK, type Tone } from './palette';
import { lancet, mirrored } from './paths';

function flue(y: number, r: number, sounding: boolean, ink = INK): void {
  const d = lancet(0, y, r * 0.52, r * 2.4);
  stroke(d, ink, 3);
  fill(d, sounding ? linear(0, y, 0, y - r * 2.4, FLAME, EMBER, '#6d1140') : ink);
  if (sounding) glow(0, y - r, r * 4, EMBER, 0.4);
}

/** A thigh bone stood on end, with a flue cut in it. */
export function pipe(
  x: number,
  top: number,
  r: number,
  tone: Tone,
  { mouth = 150, sounding = false, facing = 1, length = 900 } = {},
): void {
  const shaft = mirrored(
    `M0 ${r * 0.3}C${r * 0.7} ${-r * 0.6} ${r * 1.7} 0 ${r * 1.3} ${r}` +
      `Q${r * 0.9} ${r * 1.7} ${r * 0.88} ${r * 4}L${r} ${length}`,
  );
  at(x, top, 0, 1, () => {
    solid(shaft, tone, r * 1.05, { light: [facing, 0.1], ink: 2.6, rim: 1.2 });
    stroke(`M${facing * r * 0.82} ${r * 3}V${length}`, alpha(tone.rim, 0.7), 1.6);
    for (const y of [mouth - r * 4.4, mouth + r * 1.1, mouth + r * 1.7]) {
      stroke(`M${-r * 0.92} ${y}q${r * 0.92} ${r * 0.35} ${r * 1.84} 0`, tone.ink, 2);
    }
    flue(mouth, r, sounding, tone.ink);
  });
}
