import { at, both, glow, stroke, using } from '../../kit/paint';
import { alpha, dyed } from '../../kit/palette';
import { arc, box, mirrored, oval, pentacle, polar, range } from '../../kit/paths';
import { BLOOD, ENAMEL, GILT, IVORY, SILVER, VELVET } from '../materials';
import {
  band,
  bead,
  type Drawing,
  etch,
  gem,
  glint,
  heart,
  part,
  quaver,
  scroll,
  shine,
  studs,
  wire,
} from '../parts';

function musicBox(colour: string): void {
  part('M-30 10L-35 -34Q-4 -50 27 -34L24 10Z', ENAMEL, 3);
  part('M-25 8L-29 -30Q-4 -43 21 -30L19 8Z', { ...VELVET, base: '#58185c' }, 2, () =>
    glow(-4, -14, 26, colour, 0.5),
  );
  at(-4, 0, 0, 1, () => {
    wire('M0 10V-10M0 -6L8 -1L1 3', IVORY, 1.8);
    wire('M-2 -19Q-12 -26 -3 -35M2 -19Q12 -26 3 -35', IVORY, 1.4);
    part('M-3 -21H3L2 -13Q12 -13 16 -7Q0 -2 -16 -7Q-12 -13 -2 -13Z', dyed('#ff8ac0'), 1.6);
    bead(0, -26, 3.8, IVORY);
  });
  wire('M28 26H38V14H45', GILT, 2.6);
  bead(46, 14, 3.6, BLOOD);
  for (const x of [-32, 25]) bead(x, 43, 4.4, GILT);
  part(box(-37, 12, 67, 29), ENAMEL, 4, () =>
    at(-3.5, 28, 0, 1, () => both(() => scroll(8, 0, 0, 1, IVORY.base))),
  );
  band(-3.5, 12, 34, 5.4);
  band(-3.5, 40, 34, 4);
  at(-3.5, 27, 0, 1, () => part(heart(7), BLOOD, 1.6));
  quaver(37, -14, 0.2, 1.1, colour);
  quaver(-45, -6, -0.2, 0.85, colour);
  glint(36, -40, 6);
}

function metronome(colour: string): void {
  const china = { ...SILVER, base: '#f4f4ff' };
  part(mirrored('M0 -36Q10 -36 12 -26C16 0 34 18 30 40L0 40'), china, 6, () =>
    both(() => scroll(16, 12, 1.1, 0.9, '#3858d8')),
  );
  part(mirrored('M0 -29Q5 -29 6 -24L13 22L0 22'), dyed('#2c48c8'), 2, () => {
    for (const i of range(7)) shine(`M-4 ${i * 6 - 22}h8`, 0.8, 0.7);
  });
  for (const [angle, strength] of [
    [-0.62, 0.35],
    [0, 0.55],
  ])
    at(0, 26, angle, 1, () => using({ globalAlpha: strength }, () => wire('M0 0V-58', GILT, 1.6)));
  wire(arc(0, 26, 66, -2.2, -0.95), dyed(colour), 1.2);
  for (const angle of [-2.19, -1.57]) bead(...polar(0, 26, 66, angle), 5, ENAMEL);
  at(0, 26, 0.62, 1, () => {
    wire('M0 0V-62', GILT, 2.6);
    at(0, -36, 0, 1, () => part(heart(8), BLOOD, 2));
    part(pentacle(0, -64, 12), GILT, 2);
  });
  part('M-26 22Q0 16 26 22L31 42H-31Z', dyed('#2c48c8'), 3, () =>
    studs('M-24 36H26', IVORY.base, 2, 6),
  );
  bead(0, 26, 5, GILT);
  band(0, 43, 32, 6);
}

function graceNote(colour: string): void {
  for (const i of range(4))
    stroke(
      `M-48 ${i * 7 + 12}C-16 ${i * 7 + 30} 16 ${i * 7 - 6} 48 ${i * 7 + 8}`,
      alpha(colour, 0.7),
      1,
    );
  for (const i of range(4))
    at(4, -26 + i * 2, -0.45 + i * 0.42, 1 - i * 0.1, () =>
      part('M0 -5C14 -16 30 -4 44 -8C38 6 16 8 0 4Z', IVORY, 2.4, () => etch('M4 -1Q20 -3 36 -3')),
    );
  wire('M2 26V-36', GILT, 5);
  bead(2, -38, 4.6, GILT);
  at(-15, 29, -0.42, 1, () => {
    part(oval(0, 0, 22, 16), GILT, 3);
    part(oval(0, 0, 17, 11.6), dyed('#9060f0'), 4, () => shine('M-11 -2Q-8 -8 0 -8', 2));
    gem(1, 1, 4, 5, '#ffc0f0');
  });
  wire('M-16 4L18 -12', SILVER, 3);
  wire(oval(-22, -32, 13, 4.6), dyed(colour), 2.4);
  quaver(-26, -10, -0.1, 0.9, '#ff8ac0');
  glint(32, 34, 8);
}

export const DEEP_TEMPO: Record<string, Drawing> = {
  'music-box': musicBox,
  metronome,
  'grace-note': graceNote,
};
