// The sky at six in the morning, about x = 0.
import { rays } from '../kit/ossuary';
import {
  at,
  fill,
  glow,
  haze,
  inside,
  layer,
  linear,
  lit,
  radial,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { oval, random, range, star } from '../kit/paths';
import { softly } from '../minder/materials';
import { dial } from '../minder/sky';

export const SUN = { x: 40, y: 296, radius: 272 };
export const [CREAM, GOLD] = ['#fffadc', '#ffc850'];

/** A heap of stuffing, lit along the edge that faces the sun. */
function cloud(x: number, y: number, width: number, colour: string): void {
  const roll = random(Math.abs(x) + y);
  const puffs = range(30)
    .map((i) => {
      const share = (i + 0.5) / 30;
      const radius = width * roll(0.03, 0.075);
      const rise = Math.sin(share * Math.PI) ** 2 * width * roll(0.06, 0.17);
      const middle = x + (share - 0.5) * width;
      return oval(middle, y - rise, radius * 1.2, radius) + oval(middle, y, radius * 2, rise);
    })
    .join('');
  const away = Math.sign(x - SUN.x);
  fill(puffs, CREAM);
  inside(puffs, () => {
    at(away * 2, 2, 0, 1, () => fill(puffs, mix(colour, '#ffe0a0', 0.7)));
    at(away * 8, 8, 0, 1, () =>
      fill(puffs, linear(0, y - width * 0.25, 0, y, colour, mix(colour, '#ffc8a0', 0.6))),
    );
  });
}

function clockAtSix(): void {
  const { x, y, radius } = SUN;
  at(x, y, 0, 1, () => {
    lit('#fff0a0', 50, () =>
      fill(oval(0, 0, radius), radial(0, 0, radius, '#ffffff', '#ffffff', '#fffce4', '#ffe890')),
    );
    dial(radius, '#f8a838');
    fill(`M-9 0L-4 ${-radius * 0.8}L0 ${-radius * 0.95}L4 ${-radius * 0.8}L9 0Z`, '#e88420');
    stroke(oval(0, 0, radius), '#ffffff', 4);
  });
}

function swifts(): void {
  const roll = random(6);
  for (const i of range(9))
    at(
      350 + i * 26 + roll(-14, 14),
      170 - i * 9 + roll(-26, 26),
      roll(-0.5, 0.2),
      roll(0.5, 1),
      () => fill('M0 3Q-6 -7 -16 -4Q-5 -12 0 -3Q5 -12 16 -4Q6 -7 0 3Z', CREAM),
    );
}

export function dawn(): void {
  const roll = random(3);
  wash(linear(0, -60, 0, 400, '#101870', '#2030a8', '#5848d0', '#c060c0', '#ff9080'));
  for (const _ of range(60))
    fill(star(roll(-840, 840), roll(-120, 110), roll(1, 3)), alpha(CREAM, roll(0.1, 0.6)));
  haze(SUN.x, 330, 900, '#ff4890', 1, 0.62);
  haze(SUN.x, 320, 760, '#ff8838', 1, 0.8);
  glow(SUN.x, SUN.y, 600, '#ffb030', 1);
  softly(2, () => layer(() => rays(SUN.x, SUN.y, 860, '#ffb060', 0.42, 34)));
  clockAtSix();
  cloud(-640, 310, 380, '#8850c8');
  cloud(620, 270, 320, '#9858c8');
  cloud(-470, 366, 400, '#e868a8');
  cloud(560, 356, 460, '#e868a8');
  cloud(-290, 392, 260, '#ff9880');
  cloud(370, 392, 260, '#ff9880');
  glow(SUN.x, 380, 700, GOLD, 0.3, 0.16);
  swifts();
}
