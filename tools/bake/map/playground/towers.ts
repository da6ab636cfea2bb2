// What the Playground's landings stand on. A landing's middle is the origin.
import { relit } from '../../events/modelling';
import {
  at,
  both,
  erased,
  fill,
  glow,
  haze,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK, type Tone } from '../../kit/palette';
import { box, mirrored, oval, polar, range, TAU } from '../../kit/paths';
import {
  block,
  CHERRY,
  CREAM,
  LAMPLIGHT,
  MUSTARD,
  NAVY,
  NIGHT,
  rod,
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
export function roundabout(
  boards = ['#2c0c28', '#4c1434'],
  edge = fogged(CHERRY, NIGHT, 0.25),
): void {
  for (const i of [0, 7, 1, 6, 2, 5, 3, 4]) {
    const [x, y] = polar(0, 0, 49, ((i + 0.5) * TAU) / 16);
    solid(oval(x, y * 0.35 + 11, 3 + y * 0.14, 8), i % 2 ? edge : fogged(CREAM, NIGHT, 0.4), 2, {
      ink: 2.2,
    });
  }
  solid('M-54 0V8A54 19 0 0 0 54 8V0Z', edge, 18, SIDELIT);
  const detail = () => at(0, 0, 0, [1, 0.35], () => wedges(51, 12, boards));
  solid(oval(0, 0, 54, 19), { ...edge, base: MUSTARD.base }, 3, { detail });
}

function bulb(x: number, y: number): void {
  glow(x, y, 9, LAMPLIGHT, 0.8);
  fill(oval(x, y, 2.1), '#ffffff');
}

/** The chosen roundabout has its bulbs lit, under an arch of them. */
function beacon(): void {
  glow(0, -44, 108, '#ff9a3c', 0.9);
  at(0, -42, 0, 1, () => {
    solid(oval(0, 0, 55), CHERRY, 2, { ink: 3 });
    fill(oval(0, 0, 47), radial(0, 0, 47, '#ffffff', '#fff0b8', '#ffc050'));
    wedges(47, 24, [alpha('#ff8a3c', 0.4), alpha('#ffffff', 0)]);
    stroke(oval(0, 0, 47), CHERRY.shade, 1.4);
    for (const i of range(22)) bulb(...polar(0, 0, 51, (i * TAU) / 22));
  });
  at(0, 0, 0, 0.92, () => roundabout(['#fff6d8', '#ffc860'], CHERRY));
  haze(0, 4, 34, '#7c1834', 0.8, 0.3);
  for (const i of range(9)) {
    const [x, y] = polar(0, 0, 49, ((i + 0.5) * TAU) / 18);
    bulb(x, y * 0.35 + 4);
  }
}

/** The sun is behind a shaft, so it is little more than a dark shape with a bright edge. */
const standing = (shaft: () => void) => () => {
  const slim = () => at(0, 0, 0, [0.66, 0.9], shaft);
  at(1.8, 0, 0, 1, () =>
    relit(slim, () => wash(linear(0, 0, 0, 300, '#ff9060', '#a02038', '#4c0c30'))),
  );
  relit(slim, () => wash(linear(0, 20, 0, 150, alpha('#22061c', 0.66), alpha('#1a0518', 0.93))));
  erased(() => wash(linear(0, 250, 0, 324, alpha(INK, 0), INK)));
  at(0, 0, 0, 0.94, roundabout);
};

export const TOWERS = {
  perch: standing(() => {
    climbingFrame();
    maypole();
  }),
  tower: standing(helterSkelter),
  turret: standing(blocks),
  crayons: standing(crayons),
  keep: standing(drums),
  beacon,
};
