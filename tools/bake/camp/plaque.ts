// The slab that a run's gains are cut in, about the top of its text. The page stretches its middle.
import { skull } from '../kit/bones';
import { both, fill, haze, linear, solid, stroke } from '../kit/paint';
import { alpha, BONE, BRASS, INK } from '../kit/palette';
import { diamond, mirrored, oval, range } from '../kit/paths';

const SLAB = mirrored(
  'M0 -44C30 -26 70 -22 104 -22Q104 -4 122 -4L122 204Q104 204 104 222L26 222L0 235',
);
const BORDER = mirrored(
  'M0 -30C30 -15 66 -12 96 -12Q98 3 112 5L112 195Q98 197 96 212L24 212L0 223',
);

function chain(): void {
  for (const i of range(9)) {
    const link = oval(84, -26 - i * 11, i % 2 ? 1 : 4.4, 7);
    const fade = Math.min(1, (9 - i) / 3);
    stroke(link, alpha(INK, fade), 5.4);
    stroke(link, alpha(i % 2 ? BRASS.base : BRASS.shade, fade), 2.4);
  }
}

export function plaque(): void {
  both(chain);
  stroke(SLAB, INK, 10);
  fill(SLAB, linear(-122, 0, 122, 0, '#3a2c4c', '#1c1a3a', '#12142c', '#0e162e'));
  stroke(SLAB, linear(-122, 0, 122, 0, '#ffe9a8', BRASS.base, BRASS.shade, '#5a3428'), 5);
  stroke(BORDER, INK, 3.4);
  stroke(BORDER, alpha(BRASS.base, 0.6), 1.2);
  both(() => {
    for (const y of [-13, 213]) solid(diamond(114, y, 5, 6), BRASS, 2, { ink: 2.4 });
  });
  haze(0, -22, 36, INK, 0.8, 0.6);
  skull(0, -37, 19, BONE);
}
