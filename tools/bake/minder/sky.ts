// The sky behind her, where the sun is a clock's face.
import { added, at, fill, glow, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { oval, polar, poly, random, range, star, TAU } from '../kit/paths';

export interface Hour {
  /** From the top of the sky down to the horizon. */
  readonly sky: readonly string[];
  /** From the sun's middle out to its rim. */
  readonly sun: readonly string[];
  readonly light: string;
  readonly fog: string;
  readonly deep: string;
  readonly stars: number;
  /** How many have come to the railings to watch, on each side. */
  readonly children: number;
}

export const HOURS = {
  playtime: {
    sky: ['#12040f', '#30061e', '#580a28', '#b82434', '#ff7058'],
    sun: ['#ffffff', '#fff8ec', '#ffe8cc', '#ffb088'],
    light: '#ff8064',
    fog: '#6e1230',
    deep: '#16050f',
    stars: 0,
    children: 2,
  },
  manners: {
    sky: ['#0e020c', '#2c0418', '#6c0820', '#c8142c', '#ff4c38'],
    sun: ['#ffd8a0', '#ff9860', '#ff5038', '#d8182c'],
    light: '#ff5840',
    fog: '#540a24',
    deep: '#0e030a',
    stars: 0,
    children: 3,
  },
  bedtime: {
    sky: ['#060418', '#140c38', '#301454', '#6c1850', '#e0404c'],
    sun: ['#ffffff', '#f4e8ff', '#d0bcf4', '#9878d8'],
    light: '#b898f0',
    fog: '#301444',
    deep: '#08040f',
    stars: 260,
    children: 5,
  },
} satisfies Record<string, Hour>;

const SUN = { y: -290, radius: 372 };
const NUMERALS = ['XII', 'I', 'II', 'III', 'IIII', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'];
const STROKES: Record<string, string> = {
  I: 'M0 -1V1',
  V: 'M-.4 -1L0 1L.4 -1',
  X: 'M-.4 -1L.4 1M.4 -1L-.4 1',
};

/** The marks on a clock's face, about the origin. */
export function dial(radius: number, colour: string): void {
  for (const share of [0.97, 0.91, 0.68])
    stroke(oval(0, 0, radius * share), colour, radius * 0.008 + 0.5);
  for (const minute of range(60)) {
    const [from, to] = [0.91, 0.97].map((share) =>
      polar(0, 0, radius * share, (minute / 60) * TAU),
    );
    stroke(`M${from}L${to}`, colour, radius * (minute % 5 ? 0.007 : 0.024));
  }
  for (const [hour, numeral] of NUMERALS.entries()) {
    const widths = [...numeral].map((letter) => (letter === 'I' ? 0.5 : 1.1));
    let x = -widths.reduce((sum, width) => sum + width, 0) / 2;
    at(0, 0, (hour / 12) * TAU, radius * 0.075, () => {
      for (const [i, letter] of [...numeral].entries()) {
        const serifs = `M${-widths[i] / 2} -1h${widths[i]}M${-widths[i] / 2} 1h${widths[i]}`;
        at(x + widths[i] / 2, -10.6, 0, 1, () => {
          stroke(STROKES[letter], colour, 0.26);
          stroke(serifs, colour, 0.12);
        });
        x += widths[i];
      }
    });
  }
}

/** A long bank of cloud, lit from underneath. */
function cloud(hour: Hour, x: number, y: number, length: number, seed: number): void {
  const roll = random(seed);
  const bank = range(9)
    .map((i) => {
      const swell = 1 - Math.abs(i - 4) / 5;
      return oval(
        x + (i / 8 - 0.5) * length,
        y - swell * roll(4, 14),
        length * roll(0.1, 0.2),
        3 + swell * roll(8, 18),
      );
    })
    .join('');
  at(0, 3, 0, 1, () => fill(bank, hour.sky[3]));
  fill(bank, linear(0, y - 34, 0, y + 10, hour.sky[1], mix(hour.sky[2], hour.sky[1], 0.3)));
}

export function sky(hour: Hour): void {
  const roll = random(6);
  wash(linear(0, -640, 0, 50, ...hour.sky));
  for (const i of range(hour.stars))
    fill(
      star(roll(-860, 860), roll(-620, -60), i % 9 ? roll(1.5, 3.5) : 8),
      alpha('#fff0d0', roll(0.4, 1)),
    );
  added(() => {
    for (const ray of range(30)) {
      const edges = [0, 0.5].map((share) => polar(0, SUN.y, 1100, ((ray + share) / 30) * TAU));
      fill(
        poly([[0, SUN.y], ...edges]),
        radial(0, SUN.y, 820, alpha(hour.sky[3], 0.45), alpha(hour.sky[3], 0)),
      );
    }
  });
  glow(0, SUN.y, 820, hour.sky[3], 0.9);
  glow(0, SUN.y, 620, hour.light, 1);
  at(0, SUN.y, 0, 1, () => {
    fill(oval(0, 0, SUN.radius), radial(0, 0, SUN.radius, ...hour.sun));
    stroke(oval(0, 0, SUN.radius), hour.sun[1], 3);
    dial(SUN.radius, alpha(hour.fog, 0.8));
  });
  // biome-ignore format: x, y and length.
  const banks = [[-520, -420, 320], [560, -440, 300], [-440, -130, 260], [640, -240, 260], [470, -70, 220], [-730, -250, 220]];
  for (const [i, [x, y, length]] of banks.entries()) cloud(hour, x, y, length, i);
}
