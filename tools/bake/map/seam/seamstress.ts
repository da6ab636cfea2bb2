// The Seamstress, who is sewing up the void. The bridge of her nose is the origin.
import { EYE } from '../../../../renderer/modes/run/descent/seamstress/parts';
import { casting, relit } from '../../events/modelling';
import {
  at,
  atop,
  both,
  erased,
  haze,
  layer,
  linear,
  lit,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK } from '../../kit/palette';
import { diamond, TAU } from '../../kit/paths';
import { collar } from '../../seamstress/collar';
import { face, iris, mouth, sockets } from '../../seamstress/face';
import { harpHand, needleHand } from '../../seamstress/forearms';
import { mane } from '../../seamstress/hair';
import { GILT, LINEN, VELVET } from '../../seamstress/materials';
import { leftSide, lining, overElbow, rightSide, wing } from './cloak';
import { thimbleGate } from './lair';
import { cord, THREAD, VOID } from './notions';

const RAISED_HEADING = -1.7;
const LEAN = -0.12;
const HAND_SIZE = 0.84;
const LACE = fogged(LINEN, '#a87890', 0.25);

function ruff(): void {
  for (const i of [-5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0])
    at(i * 7, 112 - i * i * 0.8, TAU / 4 - i * 0.26, 1, () =>
      solid('M0 -8L32 -10Q48 0 32 10L0 8Z', LACE, 4, { ink: 2.6 }),
    );
  solid('M-28 50H26Q24 90 36 102Q0 132 -36 102Q-26 90 -28 50Z', LACE, 8, {
    detail: () => haze(0, 84, 56, '#28104c', 1),
  });
  cord('M-36 102Q0 132 36 102', GILT, 6);
  solid(diamond(0, 124, 10, 14), GILT, 2, { ink: 3 });
  solid(diamond(0, 124, 6, 9), VELVET, 2, { ink: 1 });
}

export function loft(): void {
  relit(
    () => at(4, 116, -0.05, [0.6, 0.84], () => both(collar)),
    () => haze(0, 50, 330, '#300c38', 1),
  );
  at(0, 0, LEAN, 1, () => {
    at(0, 6, 0.4, [0.6, 1], mane);
    at(0, 6, -0.3, [-0.6, 1], mane);
  });
  relit(
    () => {
      lining();
      thimbleGate();
      wing();
      leftSide();
      rightSide();
      atop(() => haze(-270, 330, 300, VOID, 1));
      atop(() => haze(-240, 270, 190, VOID, 1));
      casting(10, () => at(150, 268, 0.52, [-0.74, 0.74], harpHand));
      overElbow();
      casting(8, () => at(8, 0, 0, 1, ruff));
    },
    () => wash(linear(0, 250, 0, 440, alpha(VOID, 0), alpha(VOID, 0.75))),
  );
  erased(() => wash(linear(0, 400, 0, 470, alpha(INK, 0), INK)));
}

export function head(): void {
  casting(10, () =>
    at(0, 6, LEAN, 1, () => {
      sockets();
      for (const x of [-EYE.x, EYE.x]) at(x - 4, EYE.y + 2, 0, 1, iris);
      layer(() => face(0));
      mouth(0, 0);
    }),
  );
}

/** About its elbow. It drives her needle at the lip of the seam. */
export function hand(): void {
  const fading = linear(-190, 0, -160, 0, alpha(THREAD.base, 0), THREAD.under);
  relit(
    () => at(0, 0, RAISED_HEADING, [HAND_SIZE, -HAND_SIZE], needleHand),
    () => haze(-24, 36, 100, VOID, 0.9),
  );
  lit(INK, 3, () => stroke('M35 -221C30 -280 -80 -286 -110 -240S-150 -194 -190 -206', fading, 3.4));
}
