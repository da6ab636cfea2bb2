// Her key, and what she holds.
import { erased, fill, layer, radial, solid, stroke } from '../kit/paint';
import { dyed, INK } from '../kit/palette';
import { box, mirrored, oval, polar, range, star } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { BRASS, CHINA, LACQUER } from './glazes';
import { GILT, LIME, RIBBON, rod } from './materials';

export function keyShaft(): void {
  sculpt(box(-10, -148, 20, 150), BRASS, 7);
  for (const y of [-138, -124, -70]) sculpt(rod([-10, y], [10, y], 5.5), BRASS, 4);
}

export function keyBow(): void {
  const wings = mirrored(
    'M0 -20C14 -22 22 -56 58 -57C112 -56 114 40 60 43C32 44 22 20 12 30L10 46L0 46',
  );
  const holes = oval(-60, -8, 20, 26) + oval(60, -8, 20, 26);
  layer(() => {
    sculpt(wings, BRASS, 12, { ink: 6, swellings: [[holes, 6, -22]] });
    stroke(holes, INK, 6);
    erased(() => fill(holes, INK));
  });
  sculpt(oval(0, 2, 11), LACQUER, 8);
}

/** From its grip. */
export function handbell(): void {
  sculpt(rod([0, -18], [0, 40], 9, 5), LACQUER, 6);
  sculpt(oval(6, 106, 10), BRASS, 7);
  sculpt(mirrored('M0 34C22 34 26 54 28 70C30 86 38 92 46 100Q24 108 0 108'), BRASS, 22, {
    swellings: [['M-44 86Q0 96 44 86v4Q0 100 -44 90ZM-30 60Q0 66 30 60v3Q0 69 -30 63Z', 1, -2]],
  });
}

/** From the lip of its spout. */
export function teapot(): void {
  for (const [colour, width] of [
    [INK, 13],
    [GILT.base, 7],
  ] as const)
    stroke('M128 -22C176 -44 172 34 126 34', colour, width);
  sculpt('M0 -4Q22 -14 32 6Q38 16 50 12L56 42Q26 44 18 18Q14 4 0 4Z', CHINA, 8);
  solid(oval(92, -52, 8), GILT, 3);
  sculpt(oval(92, 8, 50, 52), CHINA, 38, {
    paint() {
      stroke('M40 -26Q92 -12 144 -26M40 40Q92 58 144 40', GILT.base, 5);
      for (const i of range(6))
        solid(oval(...polar(92, 14, 12, i * 1.047), 8), RIBBON, 2, { ink: 1.4 });
      fill(oval(92, 14, 6), GILT.base);
    },
  });
}

/** From the ring that it hangs by. */
export function nightLight(): void {
  stroke(`${oval(0, 10, 11)}M0 21V34`, GILT.base, 4);
  const globe = oval(0, 84, 40, 44);
  stroke(globe, INK, 4);
  fill(globe, radial(0, 88, 46, '#ffffff', '#ffe8a8', '#ffa050', '#c8403c'));
  fill('M6 62A24 24 0 1 0 22 98A20 20 0 0 1 6 62Z', '#7c2444');
  fill(star(20, 74, 8) + star(-26, 66, 5), '#7c2444');
  solid('M-26 48Q0 16 26 48Q0 54 -26 48Z', GILT, 4);
  solid('M-22 122H22L28 136H-28Z', GILT, 4);
}

export const chalk = () => solid(rod([0, -19], [0, 15], 5.5), dyed(LIME), 3, { ink: 2.4 });
