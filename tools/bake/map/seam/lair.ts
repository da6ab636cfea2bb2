// The Seamstress, in the ring of her hoop, and the parting in her skirts that leads to her.

import { EYE } from '../../../../renderer/modes/run/descent/seamstress/parts';
import { casting, relit } from '../../events/modelling';
import { rays } from '../../kit/ossuary';
import {
  at,
  both,
  erased,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK, tone } from '../../kit/palette';
import { box, cubic, mirrored, oval, polar, range, star, TAU } from '../../kit/paths';
import { face, iris, mouth, sockets } from '../../seamstress/face';
import { halfHair } from '../../seamstress/hair';
import { open, pinching } from '../../seamstress/hands';
import { forearm, mantle, sleeve } from '../../seamstress/limbs';
import { BROCADE, VELVET } from '../../seamstress/materials';
import { drape } from './drapery';
import { deck } from './floats';
import { button, cord, LINEN, needle, pin, THREAD, VOID } from './notions';

const GOLDEN = '#ffc060';
const HOOP_RADIUS = 232;
const SKIRT = { ...tone('#c4acf4', '#5838b0', '#ffffff', GOLDEN), ink: '#1c0c48' };
const TRAIN = { ...tone('#6a4cc4', '#34207c', '#d8c4ff', GOLDEN), ink: '#120834' };

function hoop(): void {
  for (const i of range(28))
    pin(...polar(0, 0, 205, (i * TAU) / 28), (i * TAU) / 28 + TAU / 4, i % 2 ? 54 : 72, THREAD);
  const linen = radial(0, 0, HOOP_RADIUS, '#ffffff', '#ffffff', '#fff0c0', '#ffb858');
  lit(GOLDEN, 30, () => fill(oval(0, 0, HOOP_RADIUS), linen));
  for (const i of range(28))
    at(0, 0, (i * TAU) / 28, 1, () => {
      stroke('M0 -110Q-22 -170 0 -196Q22 -170 0 -110', alpha(THREAD.shade, 0.7), 2);
      stroke('M16 -214l12 12m0 -12l-12 12', THREAD.shade, 2.6);
    });
  cord(oval(0, 0, HOOP_RADIUS), THREAD, 13);
}

function bodice(): void {
  const shape = mirrored('M0 186Q50 160 128 150C120 220 78 250 66 292Q30 304 0 330');
  solid(shape, BROCADE, 14, { ink: 5, rim: 3 });
  solid(mirrored('M0 188L52 172Q34 250 0 324'), VELVET, 8);
  for (const i of range(4))
    both(() => cord(`M${-40 + i * 8} ${196 + i * 24}l${72 - i * 16} 24`, THREAD, 3.6));
}

/** One of her upper arms, which is held up to the light. */
function raisedArm(holding: () => void): void {
  at(84, 156, 0.2, [0.44, 0.8], sleeve);
  at(192, 178, -1.46, 0.86, () => {
    at(150, 0, 0, 1, () => {
      holding();
      pinching();
    });
    forearm();
  });
}

export function loft(): void {
  at(0, -44, 0, 1, hoop);
  both(() => at(0, 10, 0.3, [0.56, 1.1], () => halfHair(0)));
  both((side) =>
    raisedArm(() => {
      if (side < 0) at(190, 36, TAU / 4 + 0.2, 0.6, () => needle(THREAD));
    }),
  );
  lit(GOLDEN, 10, () =>
    cord('M-255 -112C-330 -60 -430 -110 -400 -170S-320 -190 -290 -222', THREAD, 4),
  );
  both(() => at(0, 166, 0, [0.66, 1], mantle));
  bodice();
  // Her lower arms come down to her skirts, where the hands are added live.
  both(() => {
    at(104, 168, 0.92, [0.37, -0.85], () => inside(box(-20, -60, 320, 96), sleeve));
    at(160, 240, 2.1, [0.56, 0.9], forearm);
  });
  solid('M-27 140Q0 152 27 140L32 158Q0 174 -32 158Z', VELVET, 4);
  button(0, 166, 13, THREAD);
}

/** About the bridge of her nose. */
export function head(): void {
  at(0, -6, 0, 1.05, () => {
    sockets();
    for (const x of [-EYE.x, EYE.x]) at(x - 4, EYE.y + 1, 0, 1, iris);
    face(0);
    mouth(0, 3);
    both(() => lit(GOLDEN, 6, () => fill(star(EYE.x, EYE.y + 3, 13, 11), '#fff6d0')));
  });
}

/** About its wrist. It holds her skirts open. */
export const hand = () => at(0, 0, 1.75, [0.8, -0.8], open);

function skirts(): void {
  const parting = [0, -150, 14, -90, 74, -50, 84, 44];
  drape([40, -190, 170, -150, 150, 40, 400, 96], [20, -170, 90, -110, 110, 0, 150, 124], 6, TRAIN);
  drape([46, -176, 130, -140, 160, -50, 214, 62], parting, 6, SKIRT, 20);
  stroke(cubic(parting), INK, 13);
  stroke(cubic(parting), VELVET.base, 10);
  cord(cubic(parting), THREAD, 4.4);
  // A swag over each hip.
  casting(10, () =>
    drape(
      [4, -152, 40, -70, 120, -60, 150, -104],
      [30, -182, 60, -180, 100, -170, 128, -128],
      4,
      TRAIN,
      6,
    ),
  );
  button(142, -112, 9, THREAD);
}

/** Its threshold is the origin. */
export function gown(): void {
  const within = mirrored('M0 -160L60 -100L84 14L0 14');
  fill(box(-110, 0, 220, 110), VOID);
  fill(within, linear(0, -150, 0, 10, '#a8481c', GOLDEN, '#fffbe8'));
  inside(within, () => rays(0, 0, 160, '#ffffff', 0.3));
  relit(
    () => both(skirts),
    () => {
      haze(0, -30, 170, GOLDEN, 0.6);
      wash(radial(0, -120, 400, ...[0, 0.1, 0.55, 0.8, 0.9].map((amount) => alpha(VOID, amount))));
      wash(linear(0, -20, 0, 70, alpha(VOID, 0), alpha(VOID, 0.85)));
    },
  );
  erased(() => wash(linear(0, 70, 0, 126, alpha(INK, 0), INK)));
  at(0, 4, 0, [1.55, 1.1], () => deck(fogged(THREAD, LINEN.rim, 0.15)));
  glow(0, -24, 130, GOLDEN, 0.4);
}
