import { at, both, fill, glow, stroke } from '../../kit/paint';
import { alpha, dyed, INK } from '../../kit/palette';
import { arc, mirrored, oval, pentacle, range, TAU } from '../../kit/paths';
import { BLOOD, CORK, GILT, IVORY, NIGHT, SILVER, WOOD } from '../materials';
import { bead, type Drawing, etch, glassware, glint, part, shine, studs, wire } from '../parts';

function bobbin(colour: string): void {
  at(-5, 0, -0.25, 1, () => {
    part('M-29 28V34C-29 45 29 45 29 34V28C29 18 -29 18 -29 28Z', WOOD, 3, () =>
      etch('M-29 29C-26 39 26 39 29 29'),
    );
    part('M-21 -26H21Q25 0 21 26Q0 36 -21 26Z', dyed(colour), 7, () => {
      for (const i of range(15)) etch(`M-25 ${i * 4 - 28}q25 9 50 -1`, 0.7, 0.45);
      shine('M-13 -14V20', 3, 0.45);
    });
    part('M-29 -32V-26C-29 -15 29 -15 29 -26V-32Z', WOOD, 3);
    part(oval(0, -32, 29, 9), CORK, 2);
    part(oval(0, -32, 17, 5), IVORY, 1, () => fill(oval(0, -32, 6, 2.4), NIGHT));
  });
  wire('M17 6C44 -4 50 20 30 26C0 34 -52 22 -46 4Q-42 -4 -30 -2', GILT, 1.6);
  at(34, -4, 0.26, 1, () => {
    part(mirrored('M0 -42Q5 -42 4 -28L2 20L0 48'), SILVER, 1.4);
    fill(oval(0, -33, 1.3, 5), NIGHT);
  });
  wire('M42 -36C30 -44 22 -22 14 -14', dyed(colour), 1.4);
  bead(-40, 17, 5, dyed(colour));
}

function yoYo(colour: string): void {
  for (const [r, from] of [
    [40, 1.5],
    [46, 1.9],
  ])
    wire(arc(2, 4, r, from, 3.3), dyed(colour), 1.8);
  part(oval(13, 9, 31), { ...BLOOD, base: BLOOD.shade }, 3);
  wire('M14 -10C30 -34 6 -42 -10 -36Q-22 -32 -28 -37', IVORY, 1.6);
  wire(oval(-34, -40, 7, 5.6), IVORY, 1.8);
  at(4, 11, 0, 1, () => {
    part(oval(0, 0, 31), BLOOD, 5, () => {
      for (const i of range(6))
        at(0, 0, (i * TAU) / 6, 1, () => fill('M0 0Q18 -12 26 2L22 14Q16 -2 0 0Z', IVORY.base));
      stroke(oval(0, 0, 26), INK, 5.4);
      stroke(oval(0, 0, 26), GILT.base, 3.8);
      studs(oval(0, 0, 26), GILT.shade, 1.3, 5);
      shine(arc(0, 0, 20, 3.4, 4.4), 2.2);
    });
    part(oval(0, 0, 12), dyed(colour), 3);
    part(pentacle(0, 0, 9), GILT, 1);
  });
  glint(38, -22, 8);
}

function firefly(x: number, y: number, angle: number, size: number): void {
  at(x, y, angle, size, () => {
    glow(0, 5, 15, '#d8ff60', 0.9);
    both(() => part('M0 -3Q12 -6 11 3Q4 4 0 -3Z', SILVER, 0.6));
    part(oval(0, 4, 3.6, 5.4), dyed('#f0ff90'), 0.4);
    part(oval(0, -3.4, 2.8), BLOOD, 0.8);
  });
}

function fireflyJar(colour: string): void {
  wire('M-22 -22C-44 -56 44 -56 22 -22', SILVER, 1.6);
  glassware(mirrored('M0 -24L20 -24Q20 -16 28 -12Q33 -8 32 34Q32 45 20 45L0 45'), colour, () => {
    glow(0, 14, 40, '#b8f050', 0.4);
    for (const i of range(7))
      fill(
        `M${i * 9 - 31} 46q${i % 2 ? 8 : -2} -12 ${i % 2 ? 3 : 8} ${-14 - (i % 3) * 5}q-1 10 1 20Z`,
        '#28a070',
      );
    firefly(-12, 2, -0.5, 1.1);
    firefly(13, 14, 0.6, 1.25);
    firefly(-8, 27, 0.2, 0.8);
  });
  shine('M-26 -4V20M-26 25v3', 2);
  part(
    'M-23 -32Q0 -38 23 -32L29 -14L18 -18L10 -12L0 -18L-10 -12L-18 -18L-29 -14Z',
    IVORY,
    2,
    () => {
      for (const i of range(7)) stroke(`M${i * 8 - 24} -38v28`, alpha(BLOOD.base, 0.6), 4);
      stroke('M-30 -31H30M-30 -19H30', alpha(BLOOD.base, 0.6), 4);
    },
  );
  wire('M-24 -25Q0 -22 24 -25', dyed(colour), 2.2);
  firefly(40, -28, 0.7, 0.8);
}

export const DEEP_ORBIT: Record<string, Drawing> = {
  bobbin,
  'yo-yo': yoYo,
  'firefly-jar': fireflyJar,
};
