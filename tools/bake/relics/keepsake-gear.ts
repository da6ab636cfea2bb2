/** The keepsakes that their owners fought with. */
import { bone } from '../kit/bones';
import { at, both, fill, glow, linear, stroke } from '../kit/paint';
import { alpha, dyed, MAGENTA } from '../kit/palette';
import { arc, mirrored, oval, polar, random, range, TAU } from '../kit/paths';
import { EBONY, GILT, IVORY, LEAD, NIGHT, PURE, SILVER, SOUL, VELVET, WOOD } from './materials';
import {
  band,
  bead,
  type Drawing,
  deathsHead,
  etch,
  gem,
  glassware,
  glint,
  part,
  scroll,
  shine,
  studs,
  wire,
} from './parts';

const AZURE = dyed('#4d9bff');

function lantern(colour: string): void {
  at(0, 0, 0.12, 1, () => {
    both(() => {
      for (const turn of [-0.45, 0, 0.45])
        at(0, 5, turn, 1, () => part('M29 -2.4L47 0L29 2.4Z', dyed(SOUL), 1));
    });
    wire(oval(0, -41, 6.5), GILT, 2.4);
    glassware(mirrored('M0 -16L23 -16L17 29L0 29'), SOUL, () => glow(0, 6, 38, SOUL, 1));
    gem(0, 6, 9, 14, SOUL);
    both(() => {
      bone([23, -15], [17, 28], 3, IVORY, { ink: 2 });
      wire('M0 -14Q11 -12 12 -2L10 28', GILT, 0.9);
    });
    part(mirrored('M0 -37L6 -35Q10 -23 26 -20L30 -24L28 -14L0 -14'), LEAD, 4, () => {
      etch('M-4 -34L-12 -14M4 -34L12 -14M-14 -25H14');
      studs('M-22 -17H24', GILT.base);
    });
    part(mirrored('M0 30L19 30Q14 39 5 40L0 48'), LEAD, 3);
    band(0, 30, 19, 5);
    deathsHead(0, -23, 7, colour);
    glint(-5, -1, 8);
  });
}

function goggles(colour: string): void {
  at(0, 2, -0.22, 1, () => {
    wire('M-42 2C-48 -40 48 -40 42 2', WOOD, 8);
    stroke('M-42 2C-48 -40 48 -40 42 2', IVORY.base, 0.7, [2, 2.4]);
    wire('M-5 -35h10v12h-10Z', GILT, 1.8);
    wire('M-8 4Q0 -4 8 4', GILT, 4);
    both(() => {
      for (const i of range(10)) bead(...polar(24, 9, 20.5, (i * TAU) / 10), 2.8, LEAD);
      part(oval(24, 9, 20), GILT, 3, () => studs(oval(24, 9, 17.4), GILT.shade, 1.4, 4.5));
    });
    for (const [x, tint] of [
      [-24, SOUL],
      [24, colour],
    ] as const) {
      part(oval(x, 9, 14), dyed(tint), 1, () => {
        fill(oval(x, 9, 14), linear(0, -5, 0, 23, '#1a3a90', tint, PURE));
        fill(`M${x - 16} 13l20 -20h6l-24 24Z`, alpha(PURE, 0.6));
      });
    }
    stroke(`${oval(24, 9, 7)}M24 -3v7M24 14v7M12 9h7M29 9h7`, NIGHT, 1.1);
    etch('M-14 18L-22 12L-21 5M-22 12L-31 17', 1, 0.9);
  });
  glint(-33, 6, 9);
}

function shield(colour: string): void {
  for (const i of [-3, 3, -2, 2, -1, 1, 0]) {
    at(0, -16, i * 0.3, 1, () =>
      part('M-6 0Q-8 -22 0 -33Q8 -22 6 0Z', AZURE, 3, () => etch('M0 -4V-28')),
    );
  }
  part(mirrored('M0 -31Q16 -22 33 -26C37 10 24 34 0 48'), SILVER, 3);
  studs(mirrored('M0 -27Q15 -19 30 -22C33 10 21 31 0 44'), LEAD.shade, 1.7, 6);
  part(mirrored('M0 -23Q14 -16 26 -18C28 8 19 28 0 40'), dyed('#2f58c8'), 4, () => {
    fill('M0 -30H30V44H0Z', alpha(NIGHT, 0.3));
    for (const y of [10, 20]) wire(`M-28 ${y - 6}L0 ${y + 10}L28 ${y - 6}`, GILT, 3);
    both(() => scroll(7, -5, -0.3, 0.9, '#a9d4ff'));
    shine('M12 -16L21 2M17 -16L24 -2', 0.7);
  });
  glow(0, -2, 22, colour, 0.6);
  gem(0, -2, 9, 14, colour);
  glint(-30, -23, 8);
}

function chakram(colour: string): void {
  for (const i of range(3)) stroke(arc(0, 0, 47, i * 2.1, i * 2.1 + 1.1), alpha(colour, 0.8), 1.4);
  for (const i of range(6)) {
    at(0, 0, (i * TAU) / 6, 1, () =>
      part('M-14 -24Q-8 -44 20 -44Q8 -37 12 -24Z', SILVER, 2, () => {
        stroke('M-14 -24Q-8 -44 20 -44', PURE, 5);
        etch('M-9 -27Q-4 -39 12 -41');
      }),
    );
  }
  glow(0, 0, 20, colour, 0.7);
  wire(oval(0, 0, 22.5), dyed('#7f6cff'), 10);
  wire(oval(0, 0, 28), GILT, 1.3);
  wire(oval(0, 0, 17), GILT, 1.3);
  for (const i of range(6)) {
    gem(...polar(0, 0, 22.5, (i * TAU) / 6), 3, 3.6, colour);
    scroll(...polar(0, 0, 22, (i * TAU) / 6 + 0.24), (i * TAU) / 6 + 2.1, 0.6, '#e6e0ff');
  }
  glint(0, 0, 11, colour);
  glint(22, -42, 7);
}

function scythe(colour: string): void {
  part('M20 -22Q40 -18 36 2L45 16L35 12L33 22Q26 4 18 -10Z', VELVET, 2);
  wire('M24 -36C22 -8 4 14 -6 45', WOOD, 5.4);
  wire('M9 6L22 15', IVORY, 3.6);
  for (const i of range(4)) at(2 - i * 1.6, 24 + i * 4, 0.3, 1, () => band(0, 0, 2.6, 3, IVORY));
  part(
    'M24 -42C-8 -54 -40 -34 -46 2L-39 -4L-37 -11L-31 -11C-18 -25 0 -28 21 -21Z',
    SILVER,
    2,
    () => {
      stroke('M24 -42C-8 -54 -40 -34 -46 2', LEAD.shade, 10);
      studs('M14 -42C-10 -47 -32 -34 -40 -14', colour, 1.7, 5);
      stroke('M-31 -11C-18 -25 0 -28 21 -21', PURE, 5);
      scroll(8, -32, 3.1, 1, alpha(NIGHT, 0.6));
      etch('M-16 -22l-3 -7l3 -4', 1, 0.9);
    },
  );
  part('M30 -38L47 -40L32 -27Z', GILT, 2);
  deathsHead(24, -33, 11, colour);
  const roll = random(7);
  for (const i of range(16)) {
    const size = 3.4 - i * 0.14;
    gem(-38 + i * 0.9 + roll(-7, 9), 4 + i * 2.5, size, size, i % 3 ? '#9db8ff' : colour);
  }
}

function clubs(colour: string): void {
  both((side) =>
    at(0, 12, 0.56, 1, () => {
      part(mirrored('M0 -60C9 -60 14 -44 12 -32C10 -18 4 -10 3 4L2.6 32L0 32'), IVORY, 4, () => {
        const tint = side < 0 ? MAGENTA : '#3fb4ff';
        for (const x of [-9, 0, 9]) gem(x, -37, 4.5, 9, tint);
        stroke('M-14 -49H14M-14 -25H14', GILT.base, 2.6);
        fill('M-14 -62H14V-52H-14ZM-6 4H6V32H-6Z', tint);
        for (const i of range(6)) shine(`M-4 ${9 + i * 4}l8 -3`, 1);
      });
      bead(0, 33, 4.8, GILT);
    }),
  );
  both(() => part('M0 8L15 0Q19 9 15 18Z', dyed(colour), 2));
  bead(0, 9, 5.4, GILT);
  etch('M-4 9H4M0 11v3', 1, 0.9);
  bead(0, -39, 7, dyed(colour));
  glint(0, -22, 5);
}

function sword(colour: string): void {
  both(() => {
    for (const i of range(5)) {
      at(6, -17, -2.05 + i * 0.3, 1 - i * 0.11, () =>
        part('M-3 0Q-8 26 2 45Q7 22 3 0Z', IVORY, 2, () => etch('M0 6Q-1 24 1 38')),
      );
    }
  });
  glow(0, 18, 30, colour, 0.5);
  part(mirrored('M0 -14L11 -14L8 -6L10 32L0 49'), SILVER, 1, () => {
    fill('M0 -14H12V50H0Z', alpha(SILVER.shade, 0.7));
    stroke('M0 -6V30', NIGHT, 4);
    stroke('M0 -4V30', colour, 1.8, [3, 3]);
    etch('M10 14L5 17L8 21M-10 25l5 -2', 1.1, 0.9);
  });
  part('M-3.4 -40H3.4V-20H-3.4Z', EBONY, 2, () =>
    stroke('M-4 -35l8 -2M-4 -31l8 -2M-4 -27l8 -2', GILT.base, 0.9),
  );
  part(mirrored('M0 -22Q12 -18 22 -24Q24 -12 10 -11L0 -6'), GILT, 2);
  deathsHead(0, -16, 8.5, colour);
  gem(0, -43, 5, 6.5, colour);
  glint(-6, 35, 7);
}

export const KEEPSAKE_GEAR: Record<string, Drawing> = {
  'keepsake-sentry': lantern,
  'keepsake-blaster': goggles,
  'keepsake-vanguard': shield,
  'keepsake-phase': chakram,
  'keepsake-dust': scythe,
  'keepsake-swap-skeleton': clubs,
  'keepsake-last-breath': sword,
};
