// The sky at six in the morning, about x = 0.
import { at, fill, glow, haze, inside, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { line, oval, polar, poly, random, range, star, TAU } from '../kit/paths';
import { dial } from '../minder/sky';

export const SUN = { x: 120, y: 244, radius: 182 };
const MINUTE_HAND = 'M-5 0L-2.5 -68H2.5L5 0ZM-2 -84L-9 -96L0 -126L9 -96L2 -84Z';
const HOUR_HAND = 'M-6 0L-3 44Q-22 54 0 86Q22 54 3 44L6 0Z';
const PETAL = 'M0 -24Q26 -76 0 -122Q-26 -76 0 -24';
const RAYS = 24;
const HANDS = '#581430';
const [CREAM, GOLD] = ['#fffadc', '#ffc850'];

/** A heap of stuffing. Each puff is lit along the side that faces the sun. */
function cloud(
  x: number,
  y: number,
  width: number,
  height: number,
  [pale, half, dark]: readonly string[],
): void {
  const roll = random(Math.abs(x) + y);
  const count = Math.round(width / 17);
  const puffs = range(count)
    .map((i) => {
      const share = (i + 0.5) / count;
      const radius = height * roll(0.04, 0.13) + 10;
      const rise = Math.sin(share * Math.PI) ** 1.4 * height * roll(0.84, 1);
      const middle = x + (share - 0.5) * width;
      return oval(middle, y - rise, radius * 1.15, radius) + oval(middle, y, radius * 2, rise);
    })
    .join('');
  const away = Math.sign(x - SUN.x);
  fill(puffs, pale);
  inside(puffs, () => {
    at(away * 3, 1.5, 0, 1, () => fill(puffs, half));
    at(away * height * 0.05, height * 0.04, 0, 1, () =>
      fill(puffs, linear(0, y - height, 0, y, dark, mix(dark, half, 0.6))),
    );
  });
}

function clockAtSix(): void {
  const { x, y, radius } = SUN;
  at(x, y, 0, 1, () => {
    lit('#ffd070', 14, () =>
      fill(oval(0, 0, radius), radial(0, 0, radius, '#fffef0', '#fff8d0', '#ffeca0', '#ffcc68')),
    );
    dial(radius, '#a83c20');
    for (const i of range(RAYS))
      at(0, 0, (i * TAU) / RAYS, 1, () => stroke(PETAL, alpha('#f09830', 0.4), 1));
    fill(MINUTE_HAND, HANDS);
    fill(HOUR_HAND, HANDS);
    stroke(oval(0, -76, 8), HANDS, 4);
    fill(oval(0, 0, 11), HANDS);
    fill(oval(0, 0, 4), CREAM);
    stroke(oval(0, 0, radius + 2), '#a03020', 9);
    stroke(oval(0, 0, radius + 2), '#ffe488', 5);
  });
}

/** The sun's rays are strips of cloth, each tacked to the sky. */
function sunburst(): void {
  const { x, y, radius } = SUN;
  const fading = (colour: string, strength: number) =>
    radial(x, y, 600, ...[1, 1, 0.4, 0].map((share) => alpha(colour, share * strength)));
  for (const i of range(RAYS)) {
    const spot = (share: number, reach: number) => polar(x, y, reach, ((i + share) * TAU) / RAYS);
    fill(poly([[x, y], spot(0, 700), spot(0.5, 700)]), fading('#ffb050', 0.36));
    for (const share of [0.06, 0.44])
      stroke(line([spot(share, radius), spot(share, 700)]), fading(GOLD, 0.8), 1.2, [7, 7]);
    const [foot, tip] = [spot(0.25, radius), spot(0.25, radius + (i % 2 ? 30 : 52))];
    const point = poly([spot(-0.22, radius), tip, spot(0.72, radius)]);
    stroke(point, '#a03020', 3.4);
    fill(point, '#ffe488');
    fill(poly([foot, tip, spot(0.72, radius)]), '#f8a030');
  }
}

function swifts(): void {
  const roll = random(6);
  for (const i of range(7))
    at(
      -270 + i * 24 + roll(-10, 10),
      226 - i * 13 + roll(-20, 20),
      roll(-0.6, 0),
      roll(0.5, 0.9),
      () => fill('M0 3Q-6 -7 -16 -4Q-5 -12 0 -3Q5 -12 16 -4Q6 -7 0 3Z', '#ffe0b0'),
    );
}

export function dawn(): void {
  const roll = random(3);
  wash(linear(0, 0, 0, 430, '#0a0828', '#140f3c', '#2e1a60', '#68286c'));
  for (const _ of range(130))
    fill(star(roll(-280, 840), roll(-120, 200), roll(1, 3.2)), alpha(CREAM, roll(0.15, 0.8)));
  haze(SUN.x, 400, 1100, '#f04868', 1, 0.3);
  haze(SUN.x, 280, 620, '#e84858', 1, 0.8);
  haze(SUN.x, 400, 820, '#ff9838', 1, 0.3);
  glow(SUN.x, SUN.y, 440, '#ffa030', 0.9);
  sunburst();
  cloud(700, 400, 620, 270, ['#ffc080', '#b04868', '#38185c']);
  cloud(-620, 420, 620, 170, ['#ffb080', '#b04868', '#48206c']);
  clockAtSix();
  cloud(470, 420, 440, 110, ['#fff0b8', '#ffa060', '#d85868']);
  cloud(-200, 424, 400, 80, ['#fff0b8', '#ffb068', '#f07860']);
  swifts();
}
