import { relit, sliver } from '../events/modelling';
import { bone, skull } from '../kit/bones';
import { at, fill, glow, linear, lit, radial, solid, wash } from '../kit/paint';
import { alpha, BONE, fogged, MINT, STONE } from '../kit/palette';
import { oval } from '../kit/paths';

export const FIRE = [650, 545] as const;
const TONGUES =
  'M0 6C-60 6 -80 -40 -62 -84Q-58 -62 -44 -58C-56 -104 -20 -124 -28 -164Q-10 -152 -6 -132' +
  'C10 -160 -4 -196 20 -232C18 -184 56 -160 44 -106Q58 -114 60 -136C88 -84 86 6 0 6Z';

/** Light that falls from the fire on whatever is drawn in the scene's own units. */
export function firelight(): void {
  const night = '#0a1430';
  wash(
    radial(
      FIRE[0],
      FIRE[1] - 70,
      620,
      alpha(MINT, 0.55),
      alpha(MINT, 0.1),
      alpha(night, 0.15),
      alpha(night, 0.6),
    ),
  );
}

export function blaze(): void {
  glow(0, -100, 155, '#1fd5a0', 0.7);
  lit(MINT, 16, () => fill(TONGUES, linear(0, 0, 0, -230, '#2fe8a8', '#22c8a8', '#2fa8d8')));
  at(2, 0, 0, [-0.78, 0.76], () => fill(TONGUES, MINT));
  sliver([-44, -150, -56, -170, -36, -184, -44, -206], 4, MINT);
  sliver([52, -170, 62, -186, 46, -200, 54, -220], 3, MINT);
}

/** The fire is somebody, and is content. */
export function core(): void {
  at(0, 0, 0, [0.6, 0.56], () => lit('#ffffff', 6, () => fill(TONGUES, '#f0fff4')));
  for (const x of [-16, 18])
    sliver([x - 9, -50, x - 5, -41, x + 5, -41, x + 9, -50], 2.4, '#129c86');
  fill(oval(1, -33, 3.4, 4.2), '#129c86');
}

export function hearth(): void {
  const charred = fogged(BONE, '#12303c', 0.45);
  const logs = () => {
    bone([-62, 12], [36, -8], 10, charred);
    bone([64, 12], [-34, -8], 10, charred);
    for (const x of [-84, 84, -60, 60, -22, 22]) {
      const y = 30 - (x * x) / 380;
      if (Math.abs(x) === 60) solid(oval(x, y + 4, 21, 14), STONE, 6);
      else skull(x, y, 18, charred, x / 200);
    }
  };
  relit(logs, () => wash(radial(0, -24, 90, alpha(MINT, 0.9), alpha(MINT, 0))));
}
