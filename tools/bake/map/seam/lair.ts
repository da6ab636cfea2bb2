// The Seamstress, in the ring of her hoop, and the parting in her work that leads to her.

import { EYE } from '../../../../renderer/modes/run/descent/seamstress/parts';
import { sliver } from '../../events/modelling';
import {
  at,
  atop,
  both,
  erased,
  fill,
  glow,
  inside,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, INK } from '../../kit/palette';
import { box, mirrored, oval, polar, range, TAU } from '../../kit/paths';
import { face, iris, mouth, sockets } from '../../seamstress/face';
import { halfHair } from '../../seamstress/hair';
import { open, pinching } from '../../seamstress/hands';
import { forearm, mantle } from '../../seamstress/limbs';
import { deck } from './floats';
import {
  BEECH,
  button,
  cord,
  dyeAt,
  LINEN,
  needle,
  patchwork,
  pin,
  ROSE,
  THREAD,
  VOID,
  WOAD,
} from './notions';

function hoop(): void {
  for (const i of range(22))
    pin(...polar(0, 0, 200, (i * TAU) / 22), (i * TAU) / 22 + TAU / 4, i % 2 ? 72 : 86, dyeAt(i));
  fill(oval(0, 0, 240), radial(0, 0, 240, '#ffffff', '#f4ecff', '#c9b4ff', '#8060e0'));
  for (const i of range(24))
    at(0, 0, (i * TAU) / 24, 1, () => {
      stroke('M0 -90V-180', WOAD.shade, 3, [12, 9]);
      stroke('M-10 -216l20 20m0 -20l-20 20', i % 2 ? ROSE.base : WOAD.shade, 5);
    });
  for (const [colour, width] of [
    [INK, 26],
    [BEECH.shade, 20],
    [BEECH.base, 12],
    [INK, 2],
  ] as const)
    stroke(oval(0, 0, 240), colour, width);
}

export function loft(): void {
  at(0, -50, 0, 1, hoop);
  erased(() => fill(box(-350, 200, 700, 100), INK));
  both(() => {
    at(0, -30, -0.22, [0.7, 1.1], () => halfHair(0));
    at(0, 30, 0.2, [0.7, 1], () => halfHair(0));
    at(0, 160, 0, 1.05, mantle);
    // Her second pair of hands, held up to the light.
    at(226, 176, -1.25, 0.7, () => {
      at(150, 0, 0, 1, pinching);
      forearm();
    });
  });
  const bolt = 'M-300 160H300Q326 192 300 226H-300Q-326 192 -300 160Z';
  stroke(bolt, INK, 10);
  patchwork(bolt, [-330, 160, 330, 226], 66, 0.1);
  inside(bolt, () =>
    wash(linear(0, 160, 0, 226, alpha('#ffffff', 0.35), alpha(VOID, 0), alpha(VOID, 0.7))),
  );
}

/** About the bridge of her nose. */
export function head(): void {
  at(0, -6, 0, 1.05, () => {
    sockets();
    for (const x of [-EYE.x, EYE.x]) at(x - 4, EYE.y + 1, 0, 1, iris);
    face(0);
    mouth(0, 3);
  });
}

/** It smooths the cloth before her. */
export const hand = () => at(-20, 30, 2.1, [0.9, -0.9], open);

/** Its threshold is the origin. It is gathered in to the door, which leaves air for the last zips. */
export function hanging(): void {
  const cloth = mirrored('M0 -242L138 -242C138 -170 80 -150 72 -80Q70 -30 84 10L0 10');
  stroke(cloth, INK, 6);
  patchwork(cloth, [-155, -250, 155, 20], 31, 0.3);
  inside(cloth, () =>
    both(() => {
      for (const i of range(4))
        sliver(
          [24 + i * 34, -250, 24 + i * 30, -170, 12 + i * 16, -120, 16 + i * 20, 30],
          7,
          alpha(VOID, 0.55),
        );
    }),
  );
  atop(() => wash(linear(0, -220, 0, 0, alpha(VOID, 0.6), alpha(VOID, 0), alpha(VOID, 0.4))));
  const slit = mirrored('M0 -160C8 -110 40 -70 42 -6L0 -6');
  fill(slit, linear(0, -160, 0, -6, '#701c64', '#ff3d9e', '#fff0f8'));
  both(() => {
    solid('M0 -162C8 -110 40 -70 42 -4L62 -10C60 -70 24 -110 0 -162Z', LINEN, 5);
    stroke('M12 -126C30 -94 50 -60 52 -12', THREAD.shade, 2, [5, 5]);
    button(62, -72, 9, THREAD);
  });
  for (const i of range(3)) cord(`M${-9 - i * 6} ${-138 + i * 17}l${18 + i * 12} 7`, THREAD, 3.4);
  at(0, 40, 0, 0.28, needle);
  at(0, 14, 0, [2, 1.5], () => deck(WOAD));
  at(0, 0, 0, [1.55, 1.25], () => deck(THREAD));
  glow(0, -24, 110, '#ff3d9e', 0.35);
}
