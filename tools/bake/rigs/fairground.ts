// A sideshow: a hopper sets a wheel of fortune alight, which fires a clown, a rocket and a trumpet.
import { SPOUT_OFFSETS } from '../../../renderer/modes/run/descent/stage/rig';
import {
  ablaze,
  band,
  firebox,
  hoop,
  shadeOver,
  slab,
  stripes,
  turned,
  upright,
  WHITE_HEAT,
} from '../foes/materials';
import { skull } from '../kit/bones';
import { at, fill, glow, inside, lit, solid, stroke } from '../kit/paint';
import { BONE, BRASS, dyed, EMBER, FLAME, INK, mix, tone } from '../kit/palette';
import { arc, box, type Curve, cubic, diamond, oval, polar, range, star, TAU } from '../kit/paths';
import { beam, bell, bowl, flames, flue, nozzle, plinth, port, post } from './fittings';
import type { Rig } from './rig';

const RED = tone('#c82448', '#480c30', '#ffb0b0', '#ff7040');
const BLUE = tone('#3868c8', '#181850', '#c0e8ff', '#a868a0');
const CREAM = '#f0dcc0';

function bulb(x: number, y: number, isLit: boolean): void {
  firebox(oval(x, y, 4), x, y, 12, isLit);
  if (isLit) glow(x, y, 11, FLAME, 0.6);
}

function clown(isLit: boolean): void {
  port(BRASS);
  for (const i of range(8))
    solid(oval(...polar(66, -2, 42, -1.3 + i * 0.38), 17), dyed('#28a890'), 6);
  fill('M14 -14H76V34H14Q24 10 14 -14Z', isLit ? ablaze(22, 8, 70) : '#280c20');
  for (const i of range(4)) {
    for (const y of [-16 + i, 19 - i * 2])
      solid(slab(12 + i * 10, y, 21 + i * 10, y + 12), BONE, 2, { ink: 2.4 });
  }
  const face = 'M8 -16Q12 -54 58 -54C112 -54 112 46 56 52Q20 58 8 32Q60 26 64 2Q56 -14 8 -16Z';
  solid(face, { ...BONE, base: '#fff0e0' }, 9, {
    ink: 4.6,
    light: [-0.8, -0.4],
    detail: () => fill(diamond(46, -33, 11, 24), BLUE.base),
  });
  stroke('M10 -17Q58 -16 66 2Q62 28 10 33', INK, 11);
  stroke('M10 -17Q58 -16 66 2Q62 28 10 33', RED.base, 7);
  firebox('M34 -30L60 -40Q60 -22 46 -24Z', 48, -30, 18, isLit);
  turned(oval(10, -31, 13), RED, -44, -18);
  at(74, -48, 0.45, 1, () => solid('M-20 0L0 -28L20 0Z', RED, 6));
}

function rocket(isLit: boolean): void {
  port(BRASS);
  for (const side of [-1, 1])
    at(0, 0, 0, [1, side], () => solid('M22 24L14 58Q50 52 66 26Z', BLUE, 7));
  turned('M94 -36Q116 -24 128 0Q116 24 94 36Z', BLUE, -36, 36);
  turned(slab(20, -30, 96, 30), RED, -30, 30, () => {
    at(0, 0, 0.45, 1, () => stripes(CREAM, 0, 130, 13));
    shadeOver(-30, 30);
  });
  hoop(88, 10, 37, BRASS);
  solid(oval(58, 0, 21), BLUE, 4);
  firebox(star(58, 0, 19), 58, 0, 24, isLit);
  bell(28, 26, BRASS, isLit);
}

function trumpet(isLit: boolean): void {
  port(BRASS);
  stroke(slab(62, 0, 118, 38, 18), INK, 15);
  stroke(slab(62, 0, 118, 38, 18), BRASS.base, 10);
  stroke(slab(61, -2, 117, 36, 18), BRASS.rim, 2.4);
  hoop(60, 60, 9, BRASS);
  for (const i of range(3))
    at(82 + i * 14, 0, 0, 1, () => {
      upright(slab(-5, -34 - i * 7, 5, 22), BRASS, 5);
      bulb(0, -40 - i * 7, isLit);
    });
  bell(52, 70, BRASS, isLit, () => {
    for (const y of [-1, -0.35, 0.35, 1])
      stroke(`M12 ${y * 40}Q28 ${y * 17} 70 ${y * 14}`, RED.base, 5);
  });
  hoop(64, 8, 23, RED);
}

function conduit(curve: Curve, isLit: boolean): void {
  flue(curve, isLit, RED, [0.1, 17]);
  if (isLit) lit(FLAME, 5, () => stroke(cubic(curve), WHITE_HEAT, 5, [0.1, 17]));
}

function engine(isLit: boolean): void {
  upright(slab(-15, -112, 15, -60), RED, 15);
  band(-114, 10, 22, BRASS);
  solid(oval(0, 0, 74), RED, 6, { ink: 5 });
  firebox(oval(0, 0, 57), 0, 0, 84, isLit);
  for (const i of range(8)) {
    const from = (i * TAU) / 8;
    const wedge = `${arc(0, 0, 57, from, from + TAU / 16)}L0 0Z`;
    fill(wedge, mix(i % 2 ? BLUE.base : RED.base, INK, 0.25));
    stroke(wedge, INK, 2);
  }
  for (const i of range(16)) bulb(...polar(0, 0, 66, (i * TAU) / 16), isLit);
  solid(oval(0, 0, 27), BRASS, 5);
  skull(0, 0, 18, BONE, 0, isLit ? EMBER : undefined);
  solid('M-12 -84H12L0 -52Z', BRASS, 4);
}

function lintel(): void {
  beam(RED);
  for (const x of SPOUT_OFFSETS) {
    for (const dx of [-15, 15]) {
      const scallop = `M${x + dx - 15} -46h30v8q-15 20 -30 0Z`;
      solid(scallop, dx < 0 ? RED : { ...BONE, base: CREAM }, 3, { ink: 2.6 });
    }
  }
  turned(box(-6, -49, 314, 5), BRASS, -49, -44);
}

export const FAIRGROUND: Rig = {
  muzzles: [trumpet, clown, rocket],
  conduit,
  hopper: () =>
    bowl(RED, BRASS, () => {
      for (const x of [-44, -8, 28]) fill(`M${x} 0h17L${(x + 8) * 0.2} 50Z`, CREAM);
    }),
  kindling: flames,
  engine,
  stand: () =>
    plinth(BLUE, BRASS, () =>
      inside(box(-80, 92, 160, 90), () => {
        for (const x of [-50, 0, 50]) solid(diamond(x, 135, 25, 42), RED, 4);
      }),
    ),
  lintel,
  post: () =>
    post(RED, () => {
      for (const i of range(14)) stroke(`M0 ${i * 34 - 230}l28 20`, CREAM, 11);
    }),
  spout: (isLit) => nozzle(BRASS, isLit),
};
