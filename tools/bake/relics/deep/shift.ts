import { at, fill, glow, stroke } from '../../kit/paint';
import { dyed, INK } from '../../kit/palette';
import { arc, mirrored, oval, range } from '../../kit/paths';
import { BLOOD, CORK, ENAMEL, GILT, IVORY, LEAD, NIGHT, PURE, SILVER, WOOD } from '../materials';
import {
  band,
  bead,
  type Drawing,
  etch,
  glint,
  part,
  shine,
  stitches,
  studs,
  wire,
} from '../parts';

function rollerSkate(colour: string): void {
  at(2, 0, -0.16, 1, () => {
    wire('M-48 30h12M-46 38h8', dyed(colour), 1.8);
    part(
      'M-28 -38Q-12 -34 4 -40C2 -12 14 -8 30 -3Q44 2 41 17H-30C-36 0 -26 -12 -28 -38Z',
      IVORY,
      5,
      () => {
        part('M24 -8Q16 6 20 20H48V-8ZM-36 -4Q-16 -2 -14 20H-36Z', BLOOD, 2);
        stitches('M20 -6Q13 6 16 16M-30 -8Q-12 -5 -10 16', CORK.shade, 0.8);
      },
    );
    part('M-30 -42Q-12 -37 6 -44V-35Q-12 -28 -30 -34Z', BLOOD, 2);
    wire('M-5 -27L5 -24L-3 -19L9 -15L2 -10L15 -8L9 -3', dyed(colour), 1.5);
    for (const i of range(3))
      at(-14, -14, 0.5 - i * 0.42, 1, () => part('M0 3Q-18 6 -32 -6Q-12 -8 0 -3Z', GILT, 1.6));
    bead(-14, -14, 4, dyed(colour));
    part('M35 20L44 22L42 31L33 28Z', BLOOD, 1.6);
    band(5, 19, 35, 6, SILVER);
    for (const x of [-17, 21]) {
      part(oval(x, 33, 12), dyed(colour), 3, () => shine(arc(x, 33, 8.6, 3.3, 4.6)));
      bead(x, 33, 4.6, GILT);
    }
  });
  glint(34, -30, 8);
}

function chrysalis(colour: string): void {
  at(6, 10, -0.3, 1, () => {
    part(
      'M0 0C8 -26 34 -30 40 -20C42 -6 32 0 26 2C36 12 26 30 14 24Q4 16 0 0Z',
      dyed(colour),
      3,
      () => {
        stroke('M40 -22C42 -6 32 0 26 2C36 12 26 30 14 24', NIGHT, 7);
        studs('M37 -20C38 -8 30 -3 24 1C32 12 25 25 16 22', PURE, 1.5, 4);
        etch('M2 0L34 -20M2 0L30 -6M2 0L24 14', 1);
      },
    );
  });
  wire('M-44 -34Q-10 -48 40 -40', WOOD, 4.4);
  part(
    'M-30 -38Q-48 -30 -44 -12Q-28 -20 -30 -38ZM22 -42Q28 -28 44 -30Q38 -42 22 -42Z',
    dyed('#58c060'),
    2,
  );
  wire('M-6 -42V-30', IVORY, 2.4);
  at(-6, 0, 0, 1, () => {
    part(mirrored('M0 -34C10 -32 20 -18 21 -6C26 14 14 36 0 47'), dyed('#68d890'), 7, () => {
      etch('M-12 -26Q0 -21 12 -26M-18 -19Q0 -12 18 -19M-20 2Q-4 14 -2 44', 1);
      stroke('M-22 -9Q0 0 22 -9', INK, 5.6);
      stroke('M-22 -9Q0 0 22 -9', GILT.base, 4);
      studs('M-20 -8Q0 0 22 -9', GILT.rim, 2, 4.6);
      shine('M-16 6Q-15 20 -9 29', 2, 0.7);
      glow(9, 16, 20, colour, 0.8);
      part(
        'M16 0L6 8L9 14L2 22L6 34L11 22L17 16L14 10Z',
        { ...SILVER, base: PURE, shade: colour },
        1,
      );
    });
  });
  glint(-38, 22, 7, colour);
}

function weathervane(colour: string): void {
  wire('M0 0V46', LEAD, 3.4);
  wire('M-24 36H24', LEAD, 2.4);
  wire('M-42 31l3 11l3.5 -8l3.5 8l3 -11M38 31h-8v11h8M30 36.5h6', GILT, 1.8);
  bead(0, 36, 6, dyed(colour));
  wire('M-36 18H34', GILT, 3);
  part('M49 18L31 9L34 18L31 27ZM-26 18L-34 10H-48L-41 18L-48 26H-34Z', dyed(colour), 2);
  wire('M-2 4V16M5 4L4 16', GILT, 1.8);
  for (const [i, tone] of [ENAMEL, dyed('#9060f0'), dyed(colour), ENAMEL].entries())
    at(-8, -6, 0.2 - i * 0.3, 1 - i * 0.08, () =>
      part('M4 0C0 -34 -26 -44 -36 -22C-22 -32 -10 -20 -6 4Z', tone, 2),
    );
  part(
    'M12 -38Q8 -48 15 -45Q18 -52 22 -45Q29 -47 25 -37ZM24 -29Q31 -22 25 -19Q21 -22 24 -29Z',
    BLOOD,
    1,
  );
  part('M25 -36L35 -32L25 -28Z', IVORY, 1);
  part(
    'M-16 -14Q-2 -8 6 -20C8 -44 28 -42 26 -30Q22 -22 25 -14C26 12 -14 14 -16 -14Z',
    GILT,
    4,
    () => {
      etch('M7 -21l4 4l3 -4l4 4l3 -4l3 3', 0.9);
      part('M14 -9Q8 6 -10 -6Q2 -12 14 -9Z', WOOD, 1.6);
    },
  );
  fill(oval(19, -33, 1.7), INK);
  glint(40, -8, 6);
}

export const DEEP_SHIFT: Record<string, Drawing> = {
  'roller-skate': rollerSkate,
  chrysalis,
  weathervane,
};
