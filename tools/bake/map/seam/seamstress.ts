// The Seamstress, who draws her thread out over the void. The bridge of her nose is the origin.
import { EYE } from '../../../../renderer/modes/run/descent/seamstress/parts';
import { casting, relit } from '../../events/modelling';
import { at, both, fill, glow, haze, linear, lit, radial, solid, stroke } from '../../kit/paint';
import { alpha, fogged, tone } from '../../kit/palette';
import { mirrored, oval, polar, range, star, TAU } from '../../kit/paths';
import { face, iris, mouth, sockets } from '../../seamstress/face';
import { halfHair } from '../../seamstress/hair';
import { FURY, GILT, LINEN, VELVET } from '../../seamstress/materials';
import { casting as spreadHand, stabbing } from '../../seamstress/talons';
import { type Arm, cloth, puff, sleeve, wristHeading } from '../costume';
import { cord, pin, THREAD } from './notions';

const GOLDEN = '#ffc060';
const HOOP_RADIUS = 166;
/** The way that each hand leaves its cuff, as it is drawn. */
const [SPREAD_HEADING, FIST_HEADING] = [0.96, -0.85];
const LEAN = -0.16;
export const GOWN = tone('#3c1478', '#14062c', '#ffd890', '#8040d0');
const LACE = fogged(LINEN, '#6c54a8', 0.18);

const SEWING: Arm = [
  [-100, 148],
  [-252, 76],
  [-330, -16],
];
const RAISED: Arm = [
  [138, 136],
  [214, 150],
  [152, 30],
];
const LOWERED: readonly Arm[] = [
  [
    [-30, 176],
    [-160, 214],
    [-112, 270],
  ],
  [
    [84, 176],
    [204, 210],
    [160, 268],
  ],
];

function hoop(): void {
  for (const i of range(32))
    pin(
      ...polar(0, 0, HOOP_RADIUS, (i * TAU) / 32),
      (i * TAU) / 32 + TAU / 4,
      i % 2 ? 18 : 28,
      THREAD,
    );
  const linen = radial(0, 0, HOOP_RADIUS, '#ffffff', '#ffffff', '#fff0c0', '#ffb858');
  lit(GOLDEN, 40, () => fill(oval(0, 0, HOOP_RADIUS), linen));
  for (const i of range(28))
    at(0, 0, (i * TAU) / 28, 1, () =>
      stroke('M0 -96Q-18 -136 0 -158Q18 -136 0 -96', alpha(THREAD.shade, 0.6), 1.6),
    );
  cord(oval(0, 0, HOOP_RADIUS), THREAD, 10);
}

function bodice(): void {
  cloth(
    mirrored('M0 116Q70 116 122 130C110 190 70 220 56 252Q20 258 0 280'),
    GOWN,
    [-1, 1].map((side) => [side * 100, 150, side * 84, 190, side * 60, 210, side * 44, 252]),
  );
  solid(mirrored('M0 150L54 150Q30 220 0 274'), VELVET, 6);
  for (const i of range(4))
    both(() => cord(`M${-40 + i * 8} ${176 + i * 19}l${72 - i * 16} 19`, THREAD, 3));
  for (const i of [-5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0])
    at(i * 9, 134 - i * i * 0.9, TAU / 4 - i * 0.25, 1, () =>
      solid('M0 -8L34 -11Q50 0 34 11L0 8Z', LACE, 4, { ink: 2.6 }),
    );
  solid('M-30 60H26Q24 104 44 118Q0 156 -44 118Q-26 104 -30 60Z', LACE, 8, {
    detail: () => haze(0, 84, 56, '#28104c', 1),
  });
  cord('M-42 118Q0 154 42 118', GILT, 7);
}

function brocade(): void {
  for (const i of range(900)) {
    const row = Math.floor(i / 30);
    fill(star((i % 30) * 22 + (row % 2) * 11 - 400, row * 17 - 80, 3, 4), alpha(GILT.base, 0.4));
  }
}

/** `flip` turns the thumb to the other side. */
function wholeArm(arm: Arm, size: number, flip: number): void {
  sleeve(arm, [44 * size, 42 * size, 25 * size], GOWN, brocade);
  at(...arm[2], wristHeading(arm), [size, size * flip], () =>
    at(14, 0, -SPREAD_HEADING, 1, spreadHand),
  );
}

function shoulder([from, to]: Arm): void {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  casting(8, () =>
    at(...from, heading, 0.78, () => puff({ ...VELVET, base: '#84123f', rim: GOWN.rim }, GILT)),
  );
}

export function loft(): void {
  haze(-150, 110, 250, '#c878f0', 0.6, 0.8);
  at(-4, 14, 0, 1, hoop);
  at(0, 0, LEAN, 1, () => {
    at(0, 6, 0.5, [0.6, 1], () => halfHair(0));
    at(0, 6, 0.12, [-0.6, 1.1], () => halfHair(0));
  });
  relit(
    () => {
      for (const [i, arm] of LOWERED.entries()) wholeArm(arm, 0.56, i ? -1 : 1);
      at(22, 0, 0, 1, bodice);
      sleeve(SEWING, [32, 30, 20], GOWN, brocade);
      wholeArm(RAISED, 0.6, 1);
      for (const arm of [SEWING, RAISED]) shoulder(arm);
    },
    () => {
      haze(24, 330, 150, '#ffe0a0', 0.7);
      haze(10, 110, 90, '#28104c', 0.6);
    },
  );
}

export function head(): void {
  casting(10, () =>
    at(0, 6, LEAN, 1.04, () => {
      sockets();
      for (const x of [-EYE.x, EYE.x]) at(x - 5, EYE.y + 2, 0, 1, iris);
      face(0);
      mouth(0, 0);
      both(() => glow(EYE.x, EYE.y + 3, 22, FURY, 1, 0.6));
      both(() => lit(FURY, 6, () => fill(star(EYE.x, EYE.y + 3, 13, 10), '#ffffff')));
    }),
  );
}

/** About its cuff. It drives her needle at the next tear. */
export function hand(): void {
  const fading = linear(-260, 0, -210, 0, alpha(GOLDEN, 0), '#ffe9a8');
  at(0, 0, wristHeading(SEWING), [0.76, -0.76], () => at(10, 0, -FIST_HEADING, 1, stabbing));
  lit('#ff9a3c', 8, () =>
    stroke('M-22 -112C-70 -140 -110 -104 -140 -76S-210 -50 -260 -76', fading, 3),
  );
}
