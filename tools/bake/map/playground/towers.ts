// What the Playground's landings stand on. A landing's middle is the origin.
import { at, both, fill, solid, stroke } from '../../kit/paint';
import { alpha, fogged, INK, type Tone } from '../../kit/palette';
import { box, mirrored, oval, polar, range, star, TAU } from '../../kit/paths';
import { towerOf } from '../act-map';
import {
  block,
  CHERRY,
  CREAM,
  MUSTARD,
  NAVY,
  NIGHT,
  rod,
  SUNSET,
  stripes,
  TEAL,
  wedges,
} from './toys';

const SIDELIT = { light: [1, 0] };

function helterSkelter(): void {
  const cone = mirrored('M0 0L27 0L42 360L0 360');
  const boards = () => {
    for (const x of [-2, 0, 2]) fill(`M${x * 11 - 5} 0h10L${x * 17 + 8} 360h-16Z`, CHERRY.base);
  };
  solid(cone, CREAM, 14, { ...SIDELIT, detail: boards });
  for (const turn of range(6)) {
    const [y, w] = [26 + turn * 54, 43 + turn * 2.4];
    const chute = `M${w - 8} ${y - 6}Q${w + 4} ${y - 2} ${w} ${y + 6}C${w - 14} ${y + 26} ${10 - w} ${y + 22} ${-w} ${y + 36}`;
    stroke(chute, INK, 15);
    stroke(chute, TEAL.base, 12);
    at(0, -4.5, 0, 1, () => stroke(chute, MUSTARD.base, 2.6));
    at(0, 1.5, 0, 1, () => stroke(chute, CREAM.rim, 2.6, [0.1, 9]));
  }
}

function blocks(): void {
  for (const i of range(7).reverse())
    block(Math.sin(i * 2.1) * 8 - 4, 42 + i * 50, 51, i + 1, Math.sin(i * 3.7 + 1) * 0.09);
}

function climbingFrame(): void {
  const far = fogged(TEAL, NIGHT, 0.5);
  rod('M-18 0V360M18 0V360', far, 4);
  for (const i of range(7)) {
    const y = 20 + i * 48;
    rod(`M-38 ${y}L38 ${y + 48}M38 ${y}L-38 ${y + 48}`, i % 2 ? CHERRY : MUSTARD, 3.4);
    rod(`M-38 ${y + 48}q38 10 76 0`, TEAL, 4.4);
  }
  both(() => {
    rod('M38 0V360', TEAL, 7);
    for (const i of range(7)) solid(oval(38, 68 + i * 48, 6), CHERRY, 2, { ink: 2.2 });
  });
}

function drum(y: number, look: Tone): void {
  const cords = () =>
    stroke(`M-44 ${y + 8}l13 52l15 -46l16 50l16 -50l15 46l13 -52`, CREAM.base, 2.4);
  solid(`M-44 ${y}v56a44 12 0 0 0 88 0v-56Z`, look, 20, { ...SIDELIT, detail: cords });
  solid(`M-47 ${y + 52}v9a47 13 0 0 0 94 0v-9a47 13 0 0 1 -94 0Z`, MUSTARD, 14, SIDELIT);
}

function drums(): void {
  for (const i of range(5).reverse()) drum(10 + i * 64, i % 2 ? NAVY : CHERRY);
}

function crayons(): void {
  for (const [x, look] of [
    [-26, NAVY],
    [26, MUSTARD],
    [0, CHERRY],
  ] as const) {
    solid(`M${x - 6} 0h12l8 40V360h-28V40Z`, look, 9, SIDELIT);
    stroke(`M${x - 14} 62q7 -7 14 0t14 0M${x - 14} 52h28`, INK, 3);
  }
  rod('M-42 104q42 14 84 0', CREAM, 7);
}

function maypole(): void {
  const pole = box(-13, 0, 26, 360);
  both(() => rod('M44 12Q16 30 10 80', MUSTARD, 5));
  solid(pole, CREAM, 9, SIDELIT);
  stripes(pole, CHERRY.base, 14, 0.7);
}

/** The deck of a roundabout. */
export function roundabout(): void {
  solid('M-54 0V11A54 19 0 0 0 54 11V0Z', CHERRY, 18, SIDELIT);
  for (const i of range(9)) {
    const [x, y] = polar(0, 0, 54, ((i + 0.5) * TAU) / 18);
    fill(oval(x, y * 0.35 + 6, 2), MUSTARD.rim);
  }
  const detail = () =>
    at(0, 0, 0, [1, 0.35], () => {
      wedges(49, 12, [TEAL.base, '#9cc8bc']);
      stroke(oval(0, 0, 48), alpha(INK, 0.5), 2);
      fill(star(0, 0, 16), MUSTARD.base);
    });
  solid(oval(0, 0, 54, 19), MUSTARD, 3, { detail });
}

const standing = (shaft: () => void) => () =>
  towerOf(shaft, roundabout, alpha('#26061c', 0.84), SUNSET);

export const TOWERS = {
  perch: standing(() => {
    climbingFrame();
    maypole();
  }),
  tower: standing(helterSkelter),
  turret: standing(blocks),
  crayons: standing(crayons),
  keep: standing(drums),
};
