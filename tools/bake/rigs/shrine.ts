// A shrine: a brazier fires a caged reliquary, which breathes through a dragon, a ram and a raven.

import { spike } from '../foes/cloth';
import { HOLLOW } from '../foes/costume';
import { ablaze, band, firebox, slab, upright } from '../foes/materials';
import { skull } from '../kit/bones';
import { at, both, fill, solid, stroke } from '../kit/paint';
import { alpha, BRASS, EMBER, fogged, INK, tone } from '../kit/palette';
import { type Curve, lancet, mirrored, range, tube } from '../kit/paths';
import { edgeLight } from '../stage/shading';
import { beam, bowl, flames, flue, nozzle, plinth, port, post } from './fittings';
import type { Rig } from './rig';

const STONE = tone('#605c80', '#1c1830', '#c0c8e0', '#a85c38');
const OLD_BONE = tone('#f0dcb8', '#70485c', '#fff6e0', '#ffb050');
const HORN = tone('#a8703c', '#48242c', '#ffe0a0', '#ff9050');

function carved(d: string, material = OLD_BONE): void {
  solid(d, material, 6, { ink: 4.6, light: [-0.7, -0.6] });
  edgeLight(d, alpha(HOLLOW, 0.6), -9, 5, 6);
  edgeLight(d, alpha(EMBER, 0.7), 3, -3, 2);
}

const throat = (isLit: boolean) =>
  fill('M12 -18H90V28H14Q26 4 12 -18Z', isLit ? ablaze(20, 4, 76) : '#200c20');

function dragon(isLit: boolean): void {
  port(BRASS);
  for (const y of [-18, 4, 24]) spike([84, y, 100, y, 110, y * 1.6, 124, y * 1.9 - 8], 12, STONE);
  throat(isLit);
  for (const [i, length] of [24, 12, 16, 10].entries()) {
    const x = 6 + i * 13;
    solid(`M${x - 6} -16L${x - 1} ${length - 14}L${x + 6} -14Z`, OLD_BONE, 2, { ink: 2.6 });
    solid(`M${x} ${30 - i}L${x + 3} ${24 - length * 0.6}L${x + 10} ${29 - i * 2}Z`, OLD_BONE, 2, {
      ink: 2.6,
    });
  }
  carved('M2 28L36 25Q62 19 70 0L98 4Q98 32 68 39Q40 38 14 46Q0 43 2 28Z');
  carved(
    'M0 -15Q-6 -34 8 -35Q19 -30 33 -37Q42 -56 68 -54Q104 -52 106 -20Q108 2 90 10L68 6Q59 -10 40 -11Z',
  );
  firebox('M40 -28L76 -43Q82 -24 66 -18Q50 -17 40 -28Z', 64, -27, 24, isLit);
  stroke('M34 -28L80 -46M8 -27l10 2M92 -32l-4 7l7 5', INK, 2.6);
  spike([82, -46, 92, -64, 112, -56, 128, -72], 10, HORN);
}

function ram(isLit: boolean): void {
  const curls: readonly Curve[] = [
    [66, -36, 90, -84, 146, -36, 114, 14],
    [114, 14, 96, 40, 66, 16, 90, -6],
  ];
  port(BRASS);
  throat(isLit);
  for (const i of range(4)) {
    for (const y of [-13, 15])
      solid(slab(10 + i * 10, y, 19 + i * 10, y + 11), OLD_BONE, 2, { ink: 2.4 });
  }
  carved('M6 25L56 22L76 0L100 10Q92 46 58 42L26 40L18 60L8 38Z');
  carved('M0 -10Q0 -26 18 -30L46 -48Q90 -62 104 -20L92 14L66 8L54 -8Z');
  firebox('M40 -26L68 -34Q70 -12 54 -14Z', 56, -22, 20, isLit);
  fill('M6 -16L26 -26L20 -15Z', INK);
  for (const [i, curl] of curls.entries()) {
    const radius = (t: number) => (i ? 12 * (1 - t) : 16 - t * 4);
    const detail = () => {
      for (const k of range(9)) fill(tube(curl, radius, k / 9, k / 9 + 0.018), HORN.shade);
    };
    solid(tube(curl, radius), HORN, 8, { ink: 4, detail });
  }
}

function raven(isLit: boolean): void {
  const plumage = tone('#403870', '#141028', '#a8b8f0', '#a85c38');
  port(BRASS);
  for (const y of [-40, 40, -22, 22, 0])
    spike([70, y * 0.4, 90, y, 106, y * 1.2, 126 - Math.abs(y) * 0.2, y * 1.55], 16, plumage);
  throat(isLit);
  carved('M2 36Q44 22 66 4L90 16Q70 48 2 36Z', BRASS);
  carved('M52 -40C70 -62 110 -46 106 -10Q106 22 80 26L60 0Z');
  carved('M-2 4Q-2 -44 56 -42Q50 -20 64 -2Q26 -22 -2 4Z', BRASS);
  firebox('M64 -22L94 -34Q98 -8 80 -8Q68 -10 64 -22Z', 82, -18, 22, isLit);
  stroke('M60 -22L98 -37M32 -29l12 -2', INK, 3);
}

function engine(isLit: boolean): void {
  upright(slab(-14, -112, 14, -60), BRASS, 14);
  band(-114, 10, 22, BRASS);
  upright(mirrored('M0 -96Q20 -60 66 -46L66 62L0 62'), STONE, 66);
  firebox(lancet(0, 54, 30, 116), 0, 14, 84, isLit);
  skull(0, 14, 21, fogged(OLD_BONE, '#400c24', 0.8));
  stroke(lancet(0, 54, 33, 121), BRASS.base, 3);
  both(() => {
    firebox(lancet(48, 50, 7, 76), 30, 14, 70, isLit);
    solid('M60 62V-48L67 -86L74 -48V62Z', BRASS, 5);
  });
  band(58, 14, 76, BRASS);
}

export const SHRINE: Rig = {
  muzzles: [ram, dragon, raven],
  conduit: (curve, isLit) => flue(curve, isLit, STONE, [26, 14]),
  hopper: () =>
    bowl(HORN, BRASS, () => {
      for (const x of [-30, 30, 0]) skull(x, 23 - Math.abs(x) * 0.1, 11, OLD_BONE);
    }),
  kindling: flames,
  engine,
  stand: () =>
    plinth(STONE, STONE, () => {
      for (const x of [-44, 0, 44]) {
        fill(lancet(x, 170, 16, 64), INK);
        skull(x, 152, 13, OLD_BONE);
      }
    }),
  lintel: () =>
    beam(fogged(STONE, INK, 0.2), () => {
      for (const i of range(21)) fill(lancet(7.5 + i * 15, -6, 4.4, 29), INK);
    }),
  post: () =>
    post(STONE, () => {
      for (const i of range(12)) at(14, i * 36 - 190, 0, 1, () => skull(0, 0, 9, OLD_BONE));
    }),
  spout: (isLit) => nozzle(BRASS, isLit),
};
