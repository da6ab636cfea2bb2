// The sky at six in the morning, about x = 0.
import { rays } from '../kit/ossuary';
import { at, fill, glow, haze, inside, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { oval, random, range, star } from '../kit/paths';
import { dial } from '../minder/sky';
import { sliver } from '../seamstress/materials';

export const SUN = { x: -318, y: 400, radius: 184 };
const MINUTE_HAND = 'M-5 0L-2.5 -68H2.5L5 0ZM-2 -84L-9 -96L0 -126L9 -96L2 -84Z';
const HOUR_HAND = 'M-6 0L-3 44Q-22 54 0 86Q22 54 3 44L6 0Z';
const HANDS = '#b04820';
export const [CREAM, GOLD] = ['#fffadc', '#ffc850'];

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
    lit('#ffd070', 40, () =>
      fill(oval(0, 0, radius), radial(0, 0, radius, '#fffef0', '#fff8d0', '#ffeca0', '#ffcc68')),
    );
    dial(radius, '#e88c30');
    fill(MINUTE_HAND, HANDS);
    fill(HOUR_HAND, HANDS);
    stroke(oval(0, -76, 8), HANDS, 4);
    fill(oval(0, 0, 11), HANDS);
    fill(oval(0, 0, 4), CREAM);
    stroke(oval(0, 0, radius), CREAM, 3);
  });
}

/** The light spreads in rings, and each is tacked to the sky. */
function stitchedRings(): void {
  const thread = linear(-420, 140, 80, 440, alpha(GOLD, 0), alpha(GOLD, 0), alpha(GOLD, 0.7), GOLD);
  for (const radius of [218, 264, 324]) {
    const ring = oval(SUN.x, SUN.y, radius);
    fill(ring, linear(0, 120, 0, 420, alpha('#ff8860', 0), alpha('#ff9860', 0.2)));
    stroke(oval(SUN.x, SUN.y, radius - 7), thread, 1.6, [9, 9]);
  }
}

function wisps(): void {
  for (const [x, y, width] of [
    [-60, 216, 160],
    [-600, 300, 150],
    [-570, 324, 100],
    [-130, 234, 90],
  ]) {
    const d = sliver(
      [x - width, y, x - width / 3, y - 8, x + width / 3, y - 2, x + width, y - 8],
      width / 22,
    );
    at(0, 2.4, 0, 1, () => fill(d, mix('#e87098', '#ffe0a0', y / 320)));
    fill(d, mix('#5c2888', '#e86888', y / 320));
  }
}

function swifts(): void {
  const roll = random(6);
  for (const i of range(7))
    at(
      -200 + i * 26 + roll(-10, 10),
      176 - i * 13 + roll(-20, 20),
      roll(-0.6, 0),
      roll(0.5, 0.9),
      () => fill('M0 3Q-6 -7 -16 -4Q-5 -12 0 -3Q5 -12 16 -4Q6 -7 0 3Z', '#ffe0b0'),
    );
}

export function dawn(): void {
  const roll = random(3);
  wash(linear(0, 0, 0, 540, '#121044', '#241868', '#4c2488', '#883488', '#d85880'));
  for (const _ of range(110))
    fill(star(roll(-240, 840), roll(-120, 200), roll(1, 3.4)), alpha(CREAM, roll(0.15, 0.8)));
  haze(SUN.x + 60, 500, 1000, '#f04878', 1, 0.46);
  haze(120, 300, 520, '#e05098', 0.75, 0.66);
  haze(SUN.x, 470, 760, '#ff8040', 1, 0.5);
  glow(SUN.x, SUN.y, 520, '#ffa030', 0.9, 0.66);
  rays(SUN.x, SUN.y, 620, '#ff9850', 0.1, 24);
  stitchedRings();
  wisps();
  cloud(330, 420, 800, 330, ['#ffc8a0', '#e07898', '#8c4098']);
  cloud(420, 430, 640, 300, ['#ffc0a0', '#d068a0', '#78389c']);
  cloud(560, 420, 520, 220, ['#ffb0a0', '#c060a0', '#643090']);
  clockAtSix();
  cloud(640, 480, 460, 200, ['#f898a0', '#984898', '#482880']);
  cloud(-20, 520, 340, 130, ['#fff0b8', '#ffa878', '#e06888']);
  cloud(-660, 520, 380, 120, ['#fff0b8', '#ffa878', '#d86088']);
  swifts();
}
