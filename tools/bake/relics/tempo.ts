import { bone } from '../kit/bones';
import { at, both, fill, glow, linear, stroke } from '../kit/paint';
import { alpha, dyed, MINT } from '../kit/palette';
import { arc, diamond, mirrored, oval, range } from '../kit/paths';
import { CORK, EBONY, GILT, IVORY, NIGHT, PURE, SILVER, VELVET, WOOD } from './materials';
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
  quaver,
  scroll,
  shine,
  studs,
  wire,
} from './parts';

function metronome(colour: string): void {
  wire('M24 10H36', GILT, 2.4);
  part('M35 10C29 -2 44 -2 39 10C44 22 29 22 35 10Z', GILT, 2);
  part(mirrored('M0 -42L12 -38L30 34L0 34'), WOOD, 5, () =>
    both(() => studs('M9.5 -33L22 14', GILT.base, 1.5, 4.4)),
  );
  part(mirrored('M0 -48Q5 -42 15 -40L14 -35L0 -37'), GILT, 2);
  part(mirrored('M0 -33L6 -32L17 14L0 14'), { ...EBONY, base: NIGHT }, 2, () => {
    glow(0, 6, 30, '#ff7a2e', 0.8);
    fill('M-4 -33H4V14H-4Z', IVORY.base);
    for (const i of range(11)) etch(`M-4 ${-29 + i * 4}h${i % 2 ? 4 : 8}`, 0.8, 0.9);
  });
  fill(
    'M0 18L-38 -32A63 63 0 0 1 31 -37Z',
    linear(-38, 0, 31, -10, alpha(colour, 0), alpha(colour, 0.34)),
  );
  for (const [angle, amount] of [
    [-0.6, 0.55],
    [-0.28, 0.8],
  ]) {
    at(0, 18, angle, 1, () => {
      stroke('M0 0V-60', alpha(colour, amount), 1.2);
      fill(diamond(0, -47, 4.5, 6.5), alpha(colour, amount));
    });
  }
  at(0, 18, 0.55, 1, () => {
    bone([0, 0], [0, -63], 3.6, IVORY, { ink: 2.4 });
    gem(0, -43, 8.5, 11, colour);
  });
  part(mirrored('M0 13L25 13L30 35L0 35'), WOOD, 3, () => {
    stroke('M-26 15H26', GILT.base, 2);
    both(() => scroll(8, 27, 0, 0.85, GILT.base));
  });
  both(() => part('M18 39H31Q36 44 33 47H20Z', GILT, 2, () => etch('M24 43v4M28 43v4', 0.9)));
  band(0, 37, 31, 6);
  deathsHead(0, 23, 10, '#ff7a2e');
  glint(31, -24, 7);
}

function tuningFork(colour: string): void {
  at(0, 0, 0.42, 1, () => {
    both(() => {
      for (const i of range(3)) {
        wire(
          arc(4, -18, 22 + i * 7.5, -0.75 + i * 0.14, 0.6 - i * 0.12),
          dyed(colour),
          2.8 - i * 0.6,
        );
      }
    });
    glow(0, -20, 24, colour, 0.7);
    stroke('M0 -42l-4 6l8 6l-8 6l8 6l-8 6l4 6', '#fff6c8', 1.5);
    part(mirrored('M0 1Q8 1 8 -8L8 -44L13 -48L18 -44L18 -6Q18 9 4 12L4 38L0 38'), SILVER, 3, () =>
      both(() => {
        stroke('M6 -37H20M6 -33H20', GILT.shade, 1.6);
        scroll(12.5, -8, -1.57, 0.7, alpha(NIGHT, 0.6));
        shine('M10.5 -42v3', 1.2);
      }),
    );
    part('M-5.5 18H5.5V37H-5.5Z', VELVET, 3, () => {
      for (const i of range(5)) stroke(`M-6 ${20 + i * 4}l12 -3`, GILT.base, 0.9);
    });
    both(() =>
      part('M4 6Q14 6 23 -1Q23 7 18 9Q19 14 12 14Q10 19 3 17Z', GILT, 2, () =>
        etch('M6 10L18 9M6 12L12 14'),
      ),
    );
    deathsHead(0, 10, 9, colour);
    band(0, 37, 5, 4);
    gem(0, 44, 6, 6.5, colour);
  });
  glint(31, -36, 8);
}

function baton(colour: string): void {
  const sweep = 'M-44 -12C-34 -46 -4 -40 4 -10S34 34 47 12';
  stroke(sweep, alpha('#ff7a2e', 0.28), 15);
  for (const i of range(5)) at(0, i * 3.2 - 6.4, 0, 1, () => stroke(sweep, colour, 0.8));
  at(-33, 35, 0.76, 1, () => {
    part(mirrored('M0 -102L2 -98L5 -26L0 -26'), IVORY, 2);
    for (const i of range(5)) {
      at(0, -36 - i * 10, 0, 1.15 - i * 0.13, () =>
        part(mirrored('M0 -4L4 -4L8 -1L5 1L4 4L0 4'), IVORY, 2),
      );
    }
    part('M4 -24Q20 -24 24 -10L30 0L23 -2L20 4Q18 -14 4 -19Z', VELVET, 2);
    part(mirrored('M0 -27L5 -27C7 -18 11 -10 6 0L0 0'), VELVET, 4, () => {
      for (const i of range(5))
        stroke(`M-10 ${-22 + i * 5}l20 -5M10 ${-22 + i * 5}l-20 -5`, GILT.base, 0.7);
    });
    band(0, -27, 7, 5);
    deathsHead(0, 3, 10.5, colour);
  });
  quaver(-27, -22, -0.2, 1.35, colour);
  quaver(28, 26, 0.15, 1.5, colour);
  quaver(-4, -33, 0.2, 0.8, colour);
  glint(37, -39, 12, '#fff6c8');
}

function bottle(colour: string): void {
  at(0, 1, -0.16, 1, () => {
    part('M-10 -47H10L8 -30H-8Z', CORK, 3, () =>
      studs('M-6 -43L6 -40L-5 -37', CORK.shade, 1.3, 3.4),
    );
    glassware(mirrored('M0 -33L9 -33L9 -20C24 -15 33 -3 33 13C33 32 20 44 0 44'), '#5fe0d0', () => {
      glow(0, 20, 40, MINT, 0.6);
      const breath = 'M-34 28Q-28 16 -19 24Q-12 14 -3 25Q6 17 13 25Q24 14 34 24V46H-34Z';
      fill(breath, linear(0, 16, 0, 44, '#eafff6', '#3fc4b8'));
      stroke('M-22 31q5 -6 9 0q-2 4 -5 1M4 33q6 -7 11 0q-3 5 -6 1', '#23909c', 1.1);
      stroke('M-24 22C-32 4 -18 -12 -3 -16Q4 -20 -1 -28', alpha(MINT, 0.6), 2);
      for (const [x, y, r] of [
        [22, 2, 2],
        [17, -7, 1.3],
        [25, 13, 1.2],
      ])
        stroke(oval(x, y, r), MINT, 0.7);
    });
    glow(0, 6, 24, colour, 0.45);
    part('M-19 15C-19 -13 19 -13 19 15H16C13 -3 -13 -3 -16 15Z', GILT, 1.5);
    bead(0, 12, 4.6, GILT);
    shine('M-26 4Q-23 -7 -14 -12', 2.6);
    fill(oval(-27.5, 10, 1.3), PURE);
    band(0, -32, 10, 5);
    band(0, -21, 9, 4, VELVET);
    wire('M10 -21Q22 -28 29 -22', VELVET, 1.4);
    at(34, -16, -0.6, 1, () => {
      part('M0 -9L7 -3V13H-7V-3Z', IVORY, 2);
      etch('M-4 2H4M-4 5.5H4M-4 9H1', 0.9, 0.8);
      bead(0, -4, 1.4, VELVET);
    });
  });
}

export const TEMPO: Record<string, Drawing> = {
  'dead-beat': metronome,
  'tuning-fork': tuningFork,
  'bone-baton': baton,
  'held-breath': bottle,
};
