/** The Playground's shop: a seaside kiosk, full of what was taken away until home time. */
import { at, both, fill, glow, haze, solid, stroke } from '../kit/paint';
import { alpha, fogged, INK } from '../kit/palette';
import { box, oval, range } from '../kit/paths';
import { bigWheel, sky, terraces } from '../map/playground/sunset';
import {
  awning,
  ball,
  balloon,
  block,
  bunting,
  CHERRY,
  CREAM,
  fairyLights,
  MUSTARD,
  NIGHT,
  PLUSH,
  paintAt,
  rod,
  stripes,
  TEAL,
  teddy,
  wedges,
} from '../map/playground/toys';
import type { Stall } from './stall';

const GLOOM = '#10202c';

function curio(kind: number, tint: number): void {
  const [look, pale] = [paintAt(tint), CREAM].map((each) => fogged(each, GLOOM, 0.36));
  if (kind === 0) block(0, -13, 25, tint, 0, 0.36);
  else if (kind === 1) ball(0, -13, 13, look, pale);
  else if (kind === 2) at(0, 0, 0, 0.44, () => teddy(fogged(PLUSH, GLOOM, 0.3), pale));
  else {
    const sweets = () => {
      for (const i of range(kind * 3))
        fill(
          oval(-8 + (i % 3) * 8 + (i % 2), -5 - Math.floor(i / 3) * 6.5, 3.8),
          i % 4 ? look.base : pale.base,
        );
      stroke('M9 -34V-10', alpha('#ffffff', 0.4), 2);
    };
    solid('M-14 0V-34Q-14 -40 -8 -41H8Q14 -40 14 -34V0Z', fogged(TEAL, GLOOM, 0.6), 3, {
      detail: sweets,
      ink: 2.4,
    });
    solid(box(-10, -47, 20, 6), look, 2, { ink: 2 });
  }
}

function lollipop(x: number, y: number, r: number, index: number): void {
  rod(`M${x} ${y}L${x - 24} 10`, CREAM, 7);
  at(x, y, index, 1, () => {
    stroke(oval(0, 0, r), INK, 6);
    wedges(r + 1, 12, [paintAt(index).base, CREAM.base]);
    stroke(oval(0, 0, r - 3), paintAt(index).shade, 6);
    solid(oval(0, 0, r * 0.22), MUSTARD, 2);
  });
}

function frame(): void {
  both((side) => {
    const post = box(466, -480, 44, 500);
    solid(post, CREAM, 14, { light: [-1, 0], ink: 5 });
    stripes(post, CHERRY.base, 30, 0.6);
    fill(box(496, -480, 14, 500), alpha(NIGHT, 0.4));
    lollipop(440, -130, 42, side + 1);
    for (const [i, [x, y]] of [
      [560, -300],
      [604, -250],
      [548, -226],
    ].entries())
      balloon(x, y, 30, paintAt(i + side + 1), [510, -60]);
    bunting([230, -450, 300, -370, 400, -350, 486, -380], 8, 30, 0.1);
    fairyLights([300, -440, 380, -280, 440, -270, 490, -290], 8, 4.5);
  });
  at(0, -464, 0, 1, () => awning(560, 70, 18, 0.86));
}

export const TUCK_SHOP: Stall = {
  outside: () =>
    at(-640, -500, 0, 1, () => {
      sky(1200, 470);
      bigWheel(40, 230, 150, '#3c0a28');
      terraces(470, 26, '#30081f', 4);
      glow(1240, 330, 160, '#ffb070', 0.6);
      haze(640, 250, 700, NIGHT, 0.4);
    }),
  opening: box(-490, -500, 980, 540),
  wall: ['#b0683c', '#1f4a56', GLOOM],
  curio,
  frame,
  cloth: '#2f9498',
  panel: (index) => block(-4, 0, 60, index, 0, 0.72),
};
