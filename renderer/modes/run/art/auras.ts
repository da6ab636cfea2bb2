import { arc, diamond, oval, polar } from './paths';
import type { Part } from './pen';

const RADIUS = 76;
const around = (count: number, draw: (degrees: number) => string) =>
  Array.from({ length: count }, (_, i) => draw((i * 360) / count)).join('');
const polygon = (sides: number, radius: number, turn = 0) =>
  `M${around(sides, (angle) => `${polar(radius, angle + turn)} `)}Z`;
const spoke = (from: number, to: number) => (angle: number) =>
  `M${polar(from, angle)}L${polar(to, angle)}`;

/** A faint disc and a motif kept thinner than the figure's own trim. */
const aura =
  (motif: string, studs = ''): Part =>
  (pen) => {
    pen.faded(0.2, () => pen.flat(oval(0, 0, RADIUS - 6), pen.tones.dyed.base));
    pen.faded(0.6, () => {
      pen.neon(motif, 1.3);
      pen.lit(studs);
    });
  };

/** The Fallen stand in a diamond. */
const gem =
  (motif: string): Part =>
  (pen) => {
    pen.faded(0.2, () => pen.flat(polygon(4, RADIUS + 10), pen.tones.dyed.base));
    pen.faded(0.6, () => pen.neon(polygon(4, RADIUS + 18), 1.2));
    pen.faded(0.35, () => pen.neon(motif, 1));
  };

export const AURAS = {
  plain: aura(oval(0, 0, RADIUS)),
  compass: aura(
    around(4, (angle) => arc(RADIUS, angle + 7, angle + 83)),
    around(4, (angle) => diamond(...polar(RADIUS, angle), 4)),
  ),
  dial: aura(oval(0, 0, RADIUS) + around(12, spoke(RADIUS, RADIUS + 8))),
  hex: aura(polygon(6, RADIUS + 10)),
  broken: aura(
    arc(RADIUS, 10, 110) +
      arc(RADIUS + 7, 120, 200) +
      arc(RADIUS, 212, 290) +
      arc(RADIUS + 7, 300, 358),
  ),
  beads: aura(
    '',
    around(24, (angle) => oval(...polar(RADIUS, angle), 2.4)),
  ),
  coin: aura(oval(0, 0, RADIUS) + around(36, spoke(RADIUS - 4, RADIUS))),
  orbit: aura(
    oval(0, 0, RADIUS),
    around(3, (angle) => oval(...polar(RADIUS, angle - 60), 4.5)),
  ),
  fading: aura(
    arc(RADIUS, -60, 120) +
      arc(RADIUS, 128, 160) +
      arc(RADIUS, 170, 186) +
      arc(RADIUS, 198, 204) +
      arc(RADIUS, 218, 219),
  ),
  twin: aura(arc(RADIUS, 190, 350) + arc(RADIUS + 6, 10, 170)),
  sun: aura(
    oval(0, 0, RADIUS),
    around(
      16,
      (angle) =>
        `M${polar(RADIUS + 4, angle - 2.5)}L${polar(RADIUS + (angle % 45 ? 13 : 22), angle)}L${polar(RADIUS + 4, angle + 2.5)}Z`,
    ),
  ),
  gem: gem(''),
  crossed: gem(around(4, spoke(RADIUS + 18, RADIUS + 26))),
  split: gem(
    `M${polar(RADIUS + 26, 180)}L${polar(RADIUS + 26, 270)}M${polar(RADIUS + 26, 0)}L${polar(RADIUS + 26, 90)}`,
  ),
  thorned: gem(around(4, (angle) => spoke(66, 84)(angle + 45))),
  rippled: gem(polygon(4, RADIUS + 10) + polygon(4, RADIUS + 25)),
  star: gem(polygon(4, RADIUS + 12, 45)),
} satisfies Record<string, Part>;
