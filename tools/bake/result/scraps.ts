import { at, inside, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { between, poly, random, range, type Spot } from '../kit/paths';
import { cord, LINEN, stitch, THREAD } from '../map/seam/notions';
import { weave } from '../seamstress/materials';
import { type Hang, hang, WORLDS } from './cloth';

import { ABYSS, FROST } from './loose-ends';

const SCRAP = { halfWidth: 210, halfHeight: 160, margin: 24 };

function tornEdge(seed: number): Spot[] {
  const roll = random(seed);
  const { halfWidth: x, halfHeight: y } = SCRAP;
  const corners = [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
    [-x, -y],
  ];
  return range(160).map((i): Spot => {
    const side = Math.floor(i / 40);
    const [px, py] = between(corners[side], corners[side + 1], (i % 40) / 40);
    const bite =
      1 - Math.abs(Math.sin(i * 0.21 + seed) * Math.sin(i * 0.09)) * 0.13 - roll(0, 0.03);
    return [px * bite, py * bite];
  });
}

function flatScrap(world: number, [inX, inY]: Spot): void {
  const edge = tornEdge(world + 1);
  const roll = random(world);
  for (const [x, y] of edge)
    stroke(
      `M${x} ${y}q${x * 0.04} ${y * 0.05} ${x * 0.06 + roll(-7, 7)} ${y * 0.08 + roll(-7, 7)}`,
      LINEN.base,
      1.2,
    );
  stroke(poly(edge), INK, 7);
  inside(poly(edge), () => {
    WORLDS[world]();
    wash(alpha('#1c3c8c', 0.26));
    weave(220, INK, 0.14, 4);
    stroke(poly(edge), INK, 10);
    stroke(poly(edge), LINEN.base, 7);
  });
  // What is left of the seams, along the two edges that faced the other worlds.
  for (const [x, y] of edge.filter((_, i) => i % 5 === 2)) {
    if (x * inX > SCRAP.halfWidth * 0.84) stitch([x - inX * 24, y - 7], [x + inX * 3, y + 5], 4.4);
    else if (y * inY > SCRAP.halfHeight * 0.84)
      stitch([x - 6, y - inY * 24], [x + 6, y + inY * 3], 4.4);
  }
}

/** A thread that has been cut, still reaching back the way that it came. */
function cutEnd(from: Spot, heading: number, length: number, curl: number): void {
  const way = Math.sign(curl);
  const slack = `M-8 0C${length * 0.4} ${curl * 40} ${length * 0.6} ${curl * -40} ${length} ${curl * -14}`;
  const kink = `c22 ${way * 12} 12 ${way * 36} -4 ${way * 28}s2 ${way * -34} 34 ${way * -30}`;
  at(...from, heading, 1, () => cord(curl > 0 ? slack + kink : slack, THREAD, 2.8));
}

/** One of the four, about its middle. They are the quarters of a square, in reading order. */
export function scrap(world: number): void {
  const inward: Spot = [world % 2 ? -1 : 1, world < 2 ? 1 : -1];
  const [width, height] = [SCRAP.halfWidth + SCRAP.margin, SCRAP.halfHeight + SCRAP.margin];
  const outward = (across: number) => 0.5 - (across - 0.5) * inward[0];
  const ripple = (across: number, down: number) =>
    outward(across) * 13 + down * 2.4 + Math.sin(down * 4 + world) * 0.5 + world * 1.7;
  // The wind fills it from its cut edge, and its folds grow toward the far one.
  const how: Hang = {
    place(across, down) {
      const out = outward(across);
      const fold = Math.sin(ripple(across, down)) * (14 + out * 24);
      const belly = Math.sin(down * Math.PI) * 44;
      return [
        -inward[0] * ((out - 0.56) * width * 2.1 + fold * 0.9 + belly),
        (down - 0.5) * height * (1.05 + Math.sin(out * 2.3) * 0.6) +
          fold * 1.15 -
          (out - 0.4) * (inward[1] > 0 ? 110 : 50),
      ];
    },
    relief(across, down) {
      const wave = ripple(across, down);
      const [hollow, ridge] = [-Math.cos(wave - 0.3), Math.sin(wave + 0.2)].map((n) =>
        Math.max(0, n),
      );
      return ridge ** 8 * 0.8 - hollow ** 0.7 * 0.6 - 0.1 - outward(across) * 0.2;
    },
    light: FROST,
    shadow: ABYSS,
  };
  const roll = random(world + 8);
  for (const i of range(4)) {
    const from = how.place(0.5 + inward[0] * 0.4, 0.2 + i * 0.2);
    const heading = Math.atan2(0.25, inward[0]);
    cutEnd(from, heading + roll(-0.2, 0.2), roll(50, 90), roll(0.4, 1) * (i % 2 ? 1 : -1));
  }
  hang([-width, -height, width * 2, height * 2], () => flatScrap(world, inward), how);
}
