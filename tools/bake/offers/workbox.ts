/** The Seam's shop: a patchwork tent, pitched on two needles. */
import { sliver } from '../events/modelling';
import { at, both, inside, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK } from '../kit/palette';
import { box, cubic, mirrored, range } from '../kit/paths';
import {
  BEECH,
  button,
  cord,
  dyeAt,
  NICKEL,
  needle,
  patchwork,
  pin,
  spool,
  THREAD,
  thimble,
  VOID,
  yarn,
} from '../map/seam/notions';
import { emptiness, tornSkies } from '../map/seam/skies';
import type { Stall } from './stall';

const GLOOM = '#150c38';
const HEM = [0, -486, 200, -480, 430, -400, 440, -170];

function curio(kind: number, tint: number): void {
  const [look, wood, steel] = [dyeAt(tint), BEECH, NICKEL].map((each) => fogged(each, GLOOM, 0.36));
  if (kind === 0) yarn(0, -15, 15, look);
  else if (kind === 1) button(0, -14, 14, look);
  else if (kind === 2) at(0, -3, 0, 0.28, () => thimble(steel));
  else at(0, -kind * 7 - 11, 0, 0.5, () => spool(30, kind * 14 + 10, look, wood));
}

function flap(): void {
  const cloth = `${cubic(HEM)}Q420 -80 450 20H570Q520 -100 530 -190Q570 -380 500 -510H0Z`;
  stroke(cloth, INK, 8);
  patchwork(cloth, [0, -520, 600, 30], 50, 0.25);
  inside(cloth, () => {
    for (const i of range(4))
      sliver(
        [120 + i * 110, -530, 330 + i * 60, -470, 470 + i * 20, -350, 455 + i * 20, -170],
        11,
        alpha(VOID, 0.55),
      );
    for (const i of range(3))
      sliver(
        [460 + i * 24, -180, 450 + i * 26, -100, 460 + i * 30, -40, 470 + i * 34, 40],
        8,
        alpha(VOID, 0.55),
      );
    wash(linear(380, 0, 580, 0, alpha(VOID, 0), alpha(VOID, 0.55)));
  });
  cord(`${cubic(HEM)}Q420 -80 450 20`, THREAD, 9);
  cord('M434 -176Q490 -150 540 -190', THREAD, 11);
  button(440, -172, 22, THREAD);
}

function frame(): void {
  both((side) => {
    at(572, -410, 0.04, 1.7, needle);
    flap();
    cord('M574 -414Q620 -330 660 -330', THREAD, 6);
    for (const [i, [x, y]] of [
      [270, -400],
      [330, -352],
      [380, -300],
    ].entries()) {
      stroke(`M${x} ${y}v-50`, THREAD.base, 1.6);
      button(x, y, 13, dyeAt(i + side + 1));
    }
    at(560, -70, 0, 1, () => spool(58, 80, dyeAt(side + 2)));
    pin(556, -70, side * 0.2, 80, dyeAt(side + 1));
  });
}

export const WORKBOX: Stall = {
  outside: () =>
    at(-640, -500, 0, 1, () => {
      emptiness(640, 300);
      tornSkies();
    }),
  opening: mirrored('M0 -500L480 -500L500 40L0 40'),
  wall: ['#a85060', '#3c2078', GLOOM],
  curio,
  frame,
  cloth: '#6a48e0',
  panel: (index) => {
    solid(box(-36, -76, 72, 152), fogged(dyeAt(index), VOID, 0.8), 4);
    stroke(box(-29, -69, 58, 138), alpha(THREAD.base, 0.3), 1.6, [6, 6]);
    button(0, 0, 17, fogged(THREAD, VOID, 0.65));
  },
};
