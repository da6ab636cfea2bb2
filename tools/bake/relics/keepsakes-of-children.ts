/** What the fallen children give up when they are spared. */
import { at, both, fill, linear, stroke, wash } from '../kit/paint';
import { alpha, dyed, FLAME, INK, mix, type Tone } from '../kit/palette';
import { arc, between, box, lancet, line, oval, range, star } from '../kit/paths';
import {
  BLOOD,
  CORK,
  EBONY,
  GILT,
  IVORY,
  LEAD,
  NIGHT,
  PURE,
  SILVER,
  SOUL,
  VELVET,
  WOOD,
} from './materials';
import {
  band,
  bead,
  type Drawing,
  drop,
  etch,
  gem,
  glint,
  part,
  scroll,
  shine,
  stitches,
  studs,
  wire,
} from './parts';

const ROSE = dyed('#ff4f98');
const PLUM = dyed('#8c3ca8');

/** It points up from its guard. */
function knife(length: number, grip: Tone): void {
  part(
    `M-6 0V${12 - length}Q-5 ${4 - length} 5 ${-length}Q10 ${-length / 2} 7 0Z`,
    SILVER,
    2,
    () => {
      fill(`M2 0${'q-3 -4 0 -8'.repeat(9)}H14V0Z`, PURE);
      etch(`M-3 -3V${16 - length}`, 1);
    },
  );
  part(box(-4.4, 2, 9.6, 22), grip, 2, () => etch('M-5 6l10 4l-10 4l10 4l-10 4', 1));
  band(0.4, 1, 9, 4.6);
  bead(0.4, 26, 4.4, GILT);
}

function whetstone(colour: string): void {
  at(0, 22, -0.12, 1, () => {
    part('M-44 8H44L40 22H28L26 17H-26L-28 22H-40Z', WOOD, 3, () =>
      studs('M-36 12.5H38', GILT.base, 1.6, 6),
    );
    part('M-38 8V-6L-28 -18H40V-4L36 8Z', dyed('#48a898'), 2, () => {
      fill('M-38 -6L-28 -18H40L32 -6Z', mix(colour, PURE, 0.3));
      etch('M-38 -6H32L40 -18M32 -6V8M-22 -10h20M-10 -14h30');
      scroll(-14, 2, 0, 0.8, IVORY.base);
    });
  });
  wire('M-36 -40Q-50 -26 -40 -16T-46 2', ROSE, 3.4);
  at(-18, -24, 2.2, [-1.08, 1.08], () => knife(58, ROSE));
  for (const [x, y] of [
    [44, -18],
    [30, -32],
    [47, -4],
    [16, -26],
  ])
    stroke(line([between([24, 2], [x, y], 0.5), [x, y]]), FLAME, 1.6);
  glint(24, 2, 13, FLAME);
}

function riftDoor(colour: string): void {
  part(lancet(-4, 40, 27, 88), dyed('#e048c0'), 3, () =>
    studs(lancet(-4, 44, 23.6, 87), GILT.base, 1.8, 6),
  );
  const doorway = lancet(-4, 40, 20, 78);
  part(doorway, EBONY, 1, () => {
    wash(linear(0, -36, 0, 40, NIGHT, '#3828a0', SOUL));
    glint(-12, -12, 7);
    fill(star(-6, 12, 4) + star(-17, 20, 3) + star(-2, -24, 2.4), PURE);
  });
  part('M16 38V-10Q24 -34 42 -32V48Z', WOOD, 3, () => {
    etch('M25 -30V44M34 -34V46', 1);
    stroke('M16 -4L42 -8M16 28L42 34', GILT.base, 3);
  });
  bead(36, 13, 3.6, GILT);
  band(-6, 42, 28, 6, LEAD);
  gem(-42, -12, 6, 13, '#ff4fc8');
  gem(-40, 18, 4, 8, colour);
  gem(-4, -42, 4.4, 7, colour);
}

function paperBoat(colour: string): void {
  const paper = { ...SILVER, base: '#fff8f4' };
  for (const i of range(4))
    at(-14, -4, 0.2 + i * 0.3, 1 - i * 0.06, () =>
      part('M0 4Q-20 8 -36 -6Q-14 -10 0 -4Z', IVORY, 2, () => etch('M-4 0L-28 -4')),
    );
  at(2, 4, 0.1, 1, () => {
    part('M-26 10L2 -44L28 10Z', paper, 4, () => {
      fill('M2 -44L4 12H30Z', alpha(SILVER.shade, 0.35));
      for (const i of range(5)) stitches(`M-20 ${i * 3.4 - 8}H24`, SILVER.shade, 0.9);
    });
    gem(2, -19, 5, 8, '#ff7088');
    part('M-46 -4L0 10L46 -4L28 30H-28Z', paper, 4, () => {
      both(() => fill('M46 -4L0 10L28 30Z', alpha(SILVER.shade, 0.3)));
      both(() => etch('M0 10L28 30'));
    });
    at(22, 13, -0.6, 1, () => {
      band(0, 0, 7, 7, CORK);
      fill(box(-3, -2.6, 6, 5.2), BLOOD.base);
    });
  });
  part(
    'M-44 36q8 -12 15 -3q8 -11 15 0q8 -10 15 1q8 -10 15 1q8 -9 14 0q8 -6 14 3Q0 54 -44 36Z',
    dyed('#48b0f0'),
    2,
  );
  drop(32, -30, 5, dyed(colour));
  drop(42, -14, 3, dyed(colour));
}

function gavel(colour: string): void {
  part('M-2 36V42C-2 50 46 50 46 42V36Z', WOOD, 2);
  part(oval(22, 36, 24, 6), GILT, 2, () => etch('M22 30l-4 5l6 2l-3 5', 1.4, 1));
  for (const [from, to] of [
    [-2.9, -2.2],
    [-2, -1.2],
    [-0.95, -0.3],
  ])
    wire(arc(8, -8, 34, from, to), GILT, 3);
  for (const angle of [-2.55, -1.6, -0.62])
    at(8, -8, angle, 1, () => part('M35 -4L44 0L35 4Z', GILT, 1));
  at(13, -3, -0.62, 1, () => {
    part('M-10 -3L-58 -5.4Q-66 0 -58 5.4L-10 3Z', WOOD, 2, () => {
      for (const x of [-54, -46, -38]) stroke(`M${x} -6l3 12`, colour, 3.4);
    });
    part('M-13 -22H13Q17 0 13 22H-13Q-17 0 -13 -22Z', VELVET, 5, () => shine('M-9 -12V10', 2, 0.6));
    for (const y of [-22, 22]) band(0, y, 12, 9);
    gem(1, 0, 6.4, 9, colour);
  });
  glint(40, 24, 9);
}

function headphones(colour: string): void {
  wire('M-30 26C-34 48 -6 36 6 44Q14 48 22 43', IVORY, 1.6);
  band(28, 42, 5, 5);
  wire('M-33 4C-42 -56 42 -56 33 4', SILVER, 4);
  wire('M-26 -27C-14 -45 14 -45 26 -27', BLOOD, 9);
  stitches('M-25 -28C-14 -45 14 -45 25 -28');
  both(() => {
    at(31, 11, 0.14, 1, () => {
      part(oval(-6, 0, 10, 22), EBONY, 3);
      part(oval(3, 0, 12, 20), BLOOD, 4, () => shine('M-3 -10Q-1 -16 3 -16'));
      wire(oval(5, 0, 5, 10), IVORY, 1.8);
    });
    wire(arc(0, 8, 11, -0.7, 0.7), dyed(colour), 1.6);
  });
  gem(0, 8, 5, 8, colour);
  glint(0, -16, 6);
}

function twinKnives(colour: string): void {
  wire(arc(0, 0, 42, -2.2, -1.1), dyed(colour), 2.6);
  wire(arc(0, 0, 42, 1.2, 2), dyed(colour), 2.6);
  for (const angle of [-1.1, 2]) at(0, 0, angle, 1, () => part('M36 -1H48L42 9Z', dyed(colour), 1));
  both((side) => at(-16, 16, 0.78, 1.12, () => knife(68, side < 0 ? GILT : PLUM)));
  part(oval(0, 0, 18), GILT, 3, () => {
    part('M0 -20C-12 -8 12 8 0 20H22V-20Z', PLUM, 2);
    fill(oval(-7.6, -3, 2.6, 3.8), INK);
    shine('M5 -3Q9 -7 12 -2', 1.8, 1);
    part('M-9 5Q0 8 9 4Q6 14 0 13Q-6 13 -9 5Z', ROSE, 1);
  });
  glint(38, -38, 8);
}

export const KEEPSAKES_OF_CHILDREN: Record<string, Drawing> = {
  'keepsake-blade': whetstone,
  'keepsake-rift': riftDoor,
  'keepsake-fallen-child': paperBoat,
  'keepsake-mercybreaker': gavel,
  'keepsake-red-echo': headphones,
  'keepsake-swap-child': twinKnives,
};
