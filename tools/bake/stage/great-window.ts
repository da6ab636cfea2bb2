// The rose window behind the Organist: whole, then struck by lightning, then gone.
import { added, at, both, fill, glow, lit, radial, stroke, using } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import {
  between,
  line,
  oval,
  polar,
  poly,
  random,
  range,
  type Spot,
  TAU,
  tube,
} from '../kit/paths';
import type { Mood } from './mood';

export const WINDOW_Y = -330;
const RADIUS = 392;
const PETALS = 24;
const WHITE = '#ffffff';
const PETAL = 'M-12 -120L-34 -286Q-34 -322 0 -346Q34 -322 34 -286L12 -120Z';
const TRACERY =
  'M0 -120V-272M-32 -262Q-30 -284 -16 -292Q-2 -284 0 -266Q2 -284 16 -292Q30 -284 32 -262' +
  `M-26 -226L0 -244L26 -226${oval(0, -314, 12)}`;
/** Where each bolt begins and ends, and how wide it begins. */
const BOLTS: readonly (readonly [Spot, Spot, number])[] = [
  [[660, -520], [396, -352], 7],
  [[500, -620], [520, -160], 4],
  [[-300, -520], [-660, -310], 4.5],
];
/** Each shaft's angle below the level, and half its width, in radians. */
const BEAMS = [
  [0.1, 0.035],
  [0.32, 0.05],
  [0.52, 0.025],
  [0.72, 0.055],
];
const FORKS = [9, 17, 24];
const ECLIPSE_RADIUS = 188;

const centred = (draw: () => void) => at(0, WINDOW_Y, 0, 1, draw);

/** With a `stain`, every second petal is of that colour. */
export function wholeWindow({ light, glass, fog, deep }: Mood, jewel: string, stain = ''): void {
  const lead = mix(fog, deep, 0.55);
  const pane = () => radial(0, 0, RADIUS, WHITE, WHITE, mix(light, WHITE, 0.6), light, glass, fog);
  const stained = () =>
    radial(0, 0, RADIUS, WHITE, WHITE, mix(stain, WHITE, 0.7), mix(stain, WHITE, 0.3), stain, fog);
  centred(() => {
    glow(0, 0, RADIUS * 1.7, glass, 0.5);
    fill(oval(0, 0, RADIUS + 16), mix(fog, deep, 0.25));
    stroke(oval(0, 0, RADIUS + 16), alpha(light, 0.55), 2.4);
    fill(oval(0, 0, RADIUS), radial(0, 0, RADIUS, light, light, glass, lead, lead));
    stroke(oval(0, 0, RADIUS), glass, 2);
    for (const i of range(PETALS)) {
      at(0, 0, (i * TAU) / PETALS, 1, () => {
        stroke(PETAL, lead, 7);
        fill(PETAL, stain && i % 2 ? stained() : pane());
        stroke(TRACERY, mix(lead, glass, 0.2), 3);
        fill(oval(0, -314, 10), jewel);
      });
      at(0, 0, ((i + 0.5) * TAU) / PETALS, 1, () => {
        const lobes = range(4).map((k) => oval(...polar(0, -356, 13, (k * TAU) / 4), 11));
        for (const lobe of lobes) fill(lobe, mix(glass, fog, 0.35));
        fill(oval(0, -356, 5), jewel);
      });
    }
    glow(0, 0, RADIUS * 1.4, glass, 0.16);
  });
}

/** Shafts that fall from the window to the floor, on either side of the organ. */
export function sunbeams(colour: string): void {
  const shades = [0, 0, 0.42, 0.24, 0.08, 0].map((amount) => alpha(colour, amount));
  centred(() =>
    both(() => {
      for (const [angle, spread] of BEAMS) {
        const shaft = poly([
          [0, -60],
          polar(0, 0, 900, angle - spread),
          polar(0, 0, 900, angle + spread),
        ]);
        using({ filter: 'blur(9px)' }, () =>
          added(() => fill(shaft, radial(0, 0, 900, ...shades))),
        );
      }
    }),
  );
}

/** Halves the way again and again, and knocks each middle aside. */
function jagged(from: Spot, to: Spot, halvings: number, roll: ReturnType<typeof random>): Spot[] {
  if (halvings === 0) return [to];
  const [x, y] = between(from, to, roll(0.4, 0.6));
  const aside = roll(-0.22, 0.22);
  const middle: Spot = [x + (to[1] - from[1]) * aside, y - (to[0] - from[0]) * aside];
  return [...jagged(from, middle, halvings - 1, roll), ...jagged(middle, to, halvings - 1, roll)];
}

function bolt(points: readonly Spot[], width: number, { glass, light }: Mood): void {
  lit(glass, 16, () => stroke(line(points), alpha(glass, 0.8), width * 1.5));
  for (const i of range(points.length - 1)) {
    const thinned = width * (1 - (0.7 * i) / points.length);
    lit(light, 4, () => stroke(line(points.slice(i, i + 2)), WHITE, thinned));
  }
}

export function lightning(mood: Mood): void {
  const roll = random(5);
  for (const [from, to, width] of BOLTS) {
    const trunk = [from, ...jagged(from, to, 5, roll)];
    const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
    for (const fork of FORKS) {
      const end = polar(...trunk[fork], roll(70, 130), heading + (fork % 2 ? -0.7 : 0.7));
      bolt([trunk[fork], ...jagged(trunk[fork], end, 3, roll)], width * 0.35, mood);
    }
    bolt(trunk, width, mood);
  }
}

function corona({ light, glass }: Mood): void {
  const roll = random(7);
  for (const i of range(56)) {
    const reach = roll(80, i % 2 ? 130 : 210);
    const tongue = [0, 0, reach * 0.4, roll(-16, 16), reach * 0.7, roll(-16, 16), reach, 0];
    const angle = (i * TAU) / 56;
    at(...polar(0, 0, ECLIPSE_RADIUS, angle), angle, 1, () =>
      fill(
        tube(tongue, (t) => 17 * (1 - t)),
        radial(0, 0, reach, WHITE, light, glass, alpha(glass, 0.3)),
      ),
    );
  }
  lit(glass, 20, () => fill(oval(0, 0, ECLIPSE_RADIUS + 12), WHITE));
}

/** The glass is blown outward, and a black sun stands in the hole. */
export function eclipse(mood: Mood): void {
  const { light, glass, fog, deep } = mood;
  const roll = random(12);
  const edge = range(52).map((i) =>
    polar(0, 0, i % 2 ? roll(380, 410) : roll(310, 356), ((i + roll(-0.4, 0.4)) * TAU) / 52),
  );
  centred(() => {
    glow(0, 0, RADIUS * 1.7, glass, 0.6);
    fill(oval(0, 0, RADIUS + 16), mix(fog, deep, 0.5));
    stroke(oval(0, 0, RADIUS + 16), alpha(glass, 0.6), 2.4);
    fill(poly(edge), radial(0, 0, RADIUS + 20, WHITE, WHITE, WHITE, light, glass, '#6c2440', fog));
    stroke(poly(edge), alpha(light, 0.7), 1.6);
    corona(mood);
    fill(
      oval(0, 0, ECLIPSE_RADIUS),
      radial(0, 0, ECLIPSE_RADIUS, deep, deep, mix(deep, '#a02030', 0.7)),
    );
    for (const i of range(60)) {
      const angle = (i * TAU) / 60;
      at(...polar(0, 0, roll(410, 560), angle), angle + roll(-0.4, 0.4), roll(0.4, 1.1), () =>
        added(() => fill('M-22 0L8 -8L20 2L4 8Z', alpha(light, roll(0.3, 0.8)))),
      );
    }
  });
}
