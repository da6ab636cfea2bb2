// The Seamstress's hair, combed back and plaited for the night. About x = 0.
import { at, atop, fill, layer, linear, lit, solid, stroke, using, wash } from '../kit/paint';
import { alpha, tone } from '../kit/palette';
import { along, type Curve, cubic, lerp, oval, random, range, star, tube } from '../kit/paths';
import { GILT, goldThread, OUTLINE } from '../seamstress/materials';
import { jewel } from './profile';

const HAIR = tone('#24145c', '#100830', '#7860d0', '#24145c');

/** From her parting to her nape: along her hairline, and round the back of her head. */
const HAIRLINE = [452, 180, 474, 250, 340, 290, 384, 392];
const BACK = [464, 180, 590, 190, 590, 400, 412, 408];
const COMBED_LOCKS = 7;
const PLAIT = [398, 378, 340, 500, 560, 500, 440, 586];
/** From its root to its tie: how far along it each turn is, and how large. */
const TURNS = range(13).map((i) => [(i / 13) ** 0.95, lerp(1.15, 0.62, i / 12)]);
// biome-ignore format: a lock to a row reads as a table
const TUFT = [
  [0, 0, 30, 10, 60, 40, 84, 14],
  [0, 0, 30, -10, 56, -34, 74, -40],
  [0, 0, 40, -24, 70, 16, 108, -18],
];
const TRESS = { ...HAIR, base: '#281868', rim: '#b090f0' };
const CAST_SHADOW = { shadowColor: '#180838a0', shadowOffsetX: 14, shadowOffsetY: 12 };

/** It is pointed at both ends, and shines where it is fullest. */
function lock(curve: Curve, radius: number, isGilded = false): void {
  const roll = random(Math.round(curve[2]));
  const outline = tube(curve, (t) => radius * Math.sin(lerp(0.1, 1, t) * Math.PI) ** 0.7 + 0.4);
  solid(outline, TRESS, radius * 0.5, {
    light: [-0.8, -0.5],
    ink: 3,
    rim: 1,
    detail() {
      for (const aside of [-0.55, -0.25, 0.05, 0.35]) {
        const [from, to] = [roll(0.16, 0.3), roll(0.48, 0.66)];
        const girth = (t: number) => Math.sin(((t - from) / (to - from)) * Math.PI) * radius * 0.1;
        const streak = tube(curve, girth, from, to);
        at(aside * radius, aside * radius * 0.7, 0, 1, () =>
          fill(streak, aside < 0 ? '#9078e0' : '#5840b0'),
        );
      }
      if (isGilded) stroke(cubic(curve), GILT.base, 1.2);
    },
  });
}

export function combedHair(): void {
  const scalp = `${cubic(HAIRLINE)}L${BACK.slice(6)}C${[4, 2, 0].map((i) => BACK.slice(i, i + 2))}Z`;
  lit(alpha('#28105c', 0.9), 16, () => fill(scalp, HAIR.shade));
  for (const i of range(COMBED_LOCKS)) {
    const course = BACK.map((n, k) => lerp(n, HAIRLINE[k], i / (COMBED_LOCKS - 1)));
    lock(course, 17, i % 3 === 0);
  }
}

function tuft(): void {
  for (const [i, curve] of TUFT.entries()) lock(curve, 14, i === 2);
}

export function plait(): void {
  const [x, y, heading] = along(PLAIT, 1);
  using(CAST_SHADOW, () =>
    layer(() => {
      at(x, y, heading + 0.5, 0.9, tuft);
      for (const [i, [share, size]] of [...TURNS.entries()].reverse())
        at(...along(PLAIT, share), [size, i % 2 ? size : -size], () =>
          lock([-24, 12, -2, 34, 26, 14, 50, -10], 17, i % 3 === 0),
        );
      at(x, y, heading, 1, () => {
        for (const turn of [-8, -2, 4]) goldThread(`M${turn} -14q6 14 0 28`, 4);
        solid(oval(0, 0, 9), GILT, 2, { ink: 2 });
        jewel(0, 0, 5);
      });
      atop(() => wash(linear(380, 400, 560, 620, alpha(OUTLINE, 0), alpha(OUTLINE, 0.15))));
    }),
  );
  for (const [i, [share]] of TURNS.entries()) {
    const [starX, starY] = along(PLAIT, share);
    if (i % 2) lit(GILT.base, 5, () => fill(star(starX, starY, 7 - i / 4), GILT.rim));
  }
}
