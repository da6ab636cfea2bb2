// Night on the quilt. The work goes on from her stool, by the light of the needle. About x = 0.
import { BOBBIN, HEIR } from '../../../renderer/modes/run/descent/result/ending-places';
import { dust, rays } from '../kit/ossuary';
import { at, atop, fill, glow, haze, layer, linear, lit, radial, solid, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { oval, type Spot, star } from '../kit/paths';
import { spool, THREAD } from '../map/seam/notions';
import { GILT, LILAC, NIGHT } from '../seamstress/materials';
import { ABED, type Bed, VACANT } from './bed';
import { counterpane } from './counterpane';
import { fadeMargins } from './margins';
import { cloudBank, shiningThread, stars, vivid } from './night';
import { AMBER, FLAME, greatNeedle, NEEDLE_EYE, STOOL_FOOT_Y, stool } from './throne';

const FLOOR = { columns: 34, rows: 9, horizon: 350, top: 470, square: 56 };

function sky(): void {
  wash(linear(0, -60, 0, 400, NIGHT, '#140e48', '#1c1460', '#302478'));
  stars(LILAC, 380);
  haze(-40, 320, 600, '#d04088', 0.9, 0.52);
  haze(30, 310, 400, '#ff8838', 1, 0.75);
  haze(40, 300, 270, '#ffe8a8', 1);
  rays(...NEEDLE_EYE, 560, AMBER, 0.14, 34);
  cloudBank({
    top: (x) => 372 - (x / 640) ** 2 * 100,
    radius: 30,
    colours: ['#c890a8', '#583080', '#201458'],
  });
}

function crescent(): void {
  const moon = 'M20 -56A60 60 0 1 1 -58 16A53 53 0 0 0 20 -56Z';
  at(250, 102, 0.1, 0.8, () => {
    lit(alpha(AMBER, 0.8), 30, () => fill(moon, FLAME));
    solid(moon, { ...GILT, base: '#fff0b8', shade: '#f0b058' }, 7, { light: [-1, -1], ink: 0 });
  });
}

function onFloor(across: number, down: number): Spot {
  const { columns, rows, horizon, top, square } = FLOOR;
  const nearness = 1 / (1 - (down / rows) * 0.72);
  const x = (across - columns / 2) * square * nearness;
  const swell = Math.sin(across * 0.9 + down * 0.7) * 3.4 * nearness + (x / 640) ** 2 * 16;
  return [x, horizon + (top - horizon) * nearness + swell];
}

function floor(): void {
  layer(() => {
    counterpane({
      ...FLOOR,
      place: onFloor,
      world: (column) => [13, 16, 20].filter((seam) => seam <= column).length,
      light: ([x, y]) => 1.02 - Math.hypot((x + 20) / 1000, (y - 570) / 330),
    });
    atop(() => {
      const dusk = [0, 0.15, 0.62, 0.88].map((share) => alpha('#140a40', share));
      at(-110, 596, 0, [1, 0.2], () => wash(radial(0, 0, 760, ...dusk)));
    });
  });
  glow(HEIR.x - 40, STOOL_FOOT_Y - 30, 330, AMBER, 0.5, 0.3);
  glow(-340, 590, 330, '#e0a080', 0.4, 0.22);
}

/** It comes over the horn of the moon, goes through the eye, and runs taut round a bobbin. */
function thread(source: string): void {
  const [x, y] = BOBBIN;
  shiningThread(`${source}S226 114 206 134C150 190 30 190 ${NEEDLE_EYE}`, 1.8);
  fill(oval(x + 14, y + 36, 48, 13), alpha('#100430', 0.72));
  at(x + 24, y - 22, 0, 1, () => spool(34, 48, THREAD));
  shiningThread(`M${NEEDLE_EYE}L${x + 50} ${y - 4}Q${x + 30} ${y + 8} ${x} ${y}`, 2.4);
}

function scene({ draw, thread: source }: Bed): void {
  at(640, 0, 0, 1, () => {
    sky();
    crescent();
    vivid(floor);
    draw();
    stool();
    greatNeedle();
    thread(source);
    lit(AMBER, 10, () => fill(star(...NEEDLE_EYE, 46, 22), '#ffffff'));
    dust(24, FLAME, [-260, 60, 240, 420]);
    fadeMargins();
  });
}

export const needleAsleep = () => scene(ABED);
export const needleGone = () => scene(VACANT);
