import { bone } from '../kit/bones';
import { at, both, fill, glow, inside, linear, stroke } from '../kit/paint';
import { alpha, dyed, INK } from '../kit/palette';
import { line, mirrored, oval, polar, range, type Spot, TAU } from '../kit/paths';
import { BLOOD, GILT, IVORY, NIGHT, PURE, SILVER, WOOD } from './materials';
import {
  band,
  bead,
  type Drawing,
  deathsHead,
  drop,
  etch,
  gem,
  glassware,
  glint,
  heart,
  part,
  scroll,
  shine,
  studs,
  wire,
} from './parts';

function hourglass(colour: string): void {
  at(0, 0, -0.18, 0.96, () => {
    both(() => {
      part('M24 -14Q34 -30 49 -29Q44 -22 46 -15Q39 -15 39 -6Q33 -8 31 2L24 0Z', BLOOD, 2, () =>
        etch('M26 -10L46 -15M26 -8L39 -6M26 -12L46 -27'),
      );
      bone([24, -33], [24, -2], 3.8, IVORY, { ink: 2.2 });
      bone([24, 33], [24, 2], 3.8, IVORY, { ink: 2.2 });
      bead(24, 0, 3.4, GILT);
    });
    glassware(mirrored('M0 -35L17 -35C23 -14 4 -8 3.4 0C4 8 23 14 17 35L0 35'), '#ffa9b8', () => {
      glow(0, 18, 26, colour, 0.7);
      const sand = linear(0, -22, 0, 36, '#ff8a6a', BLOOD.base, '#ff6a5a', BLOOD.shade);
      fill('M-20 -21Q0 -14 20 -21L1.2 0V17Q10 26 22 28V36H-22V28Q-10 26 -1.2 17V0Z', sand);
      studs('M-9 29L0 22L9 30L-3 32M-8 -15L6 -13L0 -7', '#ffd0b8', 0.9, 3.3);
      shine('M-13 -30Q-14 -22 -10 -16M-13 24Q-12 18 -8 14', 1.8);
      shine('M12 -35L7 -28L12 -24M7 -28L2 -27', 0.8);
    });
    for (const side of [-1, 1]) {
      band(0, side * 41, 21, 5, WOOD);
      band(0, side * 36, 28, 6);
      studs(`M-25 ${side * 36}H27`, GILT.shade, 1.6, 5);
    }
    deathsHead(0, -41, 8.5, colour);
    gem(0, 39, 5, 6.5, colour);
  });
}

function mirror(colour: string): void {
  at(-5, 1, -0.3, 1, () => {
    part(mirrored('M0 14L7 16Q2 26 5 38L0 44'), GILT, 3, () =>
      etch('M-5 28l10 -2M-5 32l10 -2M-5 36l10 -2'),
    );
    gem(0, 44, 4.6, 5.6, colour);
    for (const i of range(16)) {
      const angle = (i * TAU) / 16;
      bead(Math.cos(angle) * 26, -14 + Math.sin(angle) * 30, i % 2 ? 2.8 : 4.2, GILT);
    }
    part(oval(0, -14, 26, 30), GILT, 3, () =>
      studs(oval(0, -14, 23.4, 27.4), GILT.shade, 1.2, 3.4),
    );
    const glass = oval(0, -14, 20.5, 24.5);
    stroke(glass, INK, 2);
    fill(glass, linear(-18, -36, 16, 10, '#e6f4ff', '#7f92e0', '#4a2a7c'));
    inside(glass, () => {
      inside('M4 -14L-3 -42H-30V20H-4Z', () => deathsHead(-1, -14, 14, colour));
      inside('M4 -14L-3 -42H30V20H-4Z', () => deathsHead(1, -10, 14, colour));
      fill('M-22 -16L-2 -40H4L-22 -8Z', alpha(PURE, 0.35));
      fill('M4 -14L12 -40L30 -30L24 -8Z', '#3a0a28');
      glow(14, -22, 16, colour, 0.9);
      const cracks =
        'M4 -14L-3 -42M4 -14L-4 14M4 -14L-9 -20L-22 -18M4 -14L16 6M4 -14L-19 2M12 -40L4 -14L24 -8';
      stroke(cracks, NIGHT, 1.3);
      at(0.7, 0.5, 0, 1, () => shine(cracks, 0.5));
    });
    both(() => scroll(2, 21, -0.1, 0.8, GILT.base));
    bead(0, 18, 4, BLOOD);
  });
  for (const shard of ['M19 -28L38 -45L34 -22Z', 'M29 -12L48 -17L37 -1Z', 'M27 8L40 15L29 20Z']) {
    part(shard, { ...SILVER, shade: colour }, 3);
  }
  glint(38, -42, 7);
}

function catgut(colour: string): void {
  wire('M35 -37C54 -30 46 -2 36 14S40 44 22 44Q12 44 15 37', GILT, 1.6);
  at(-2, 4, -0.12, 1, () => {
    part(heart(38), BLOOD, 7, () => {
      part('M-40 -2L-16 -8L-11 14L-30 22Z', dyed('#b0407c'), 2);
      stroke('M-36 -1L-18 -5.5L-14 12L-26 17', IVORY.base, 0.9, [2, 2.4]);
      etch('M22 -30Q18 -16 28 -8M21 -20l8 -2M24 4Q16 8 15 18', 1.1, 0.35);
      stroke('M0 -22L5 -10L-2 0L5 12L-1 22L2 38', '#3a0a28', 4.6);
      stroke('M0 -22L5 -10L-2 0L5 12L-1 22L2 38', '#ffc46b', 1.2);
      glow(2, 4, 20, colour, 0.5);
      shine('M-31 -14Q-29 -26 -18 -26', 3);
    });
    for (const [x, y] of [
      [3, -12],
      [0, -1],
      [3, 10],
      [1, 21],
    ]) {
      wire(`M${x - 6} ${y - 3}l12 6M${x - 6} ${y + 3}l12 -6`, IVORY, 1.4);
    }
  });
  at(0, 0, 0.8, 1, () => {
    part(mirrored('M0 -60C6 -60 5 -48 3 -42L2.6 -16L0 -15'), SILVER, 2);
    fill(oval(0, -52, 1.4, 4.6), INK);
    part(mirrored('M0 27L2.6 28L0 60'), SILVER, 1.5);
  });
  drop(-41, 20, 3, BLOOD);
  glint(-40, 39, 7);
}

function briar(turn: number, from: number, to: number): Spot[] {
  return range(41).map((i) => {
    const angle = from + ((to - from) * i) / 40;
    return [Math.cos(angle) * 37, 10 + Math.sin(angle) * 15 + Math.sin(angle * 5 + turn) * 4.6];
  });
}

function thorn([x, y]: Spot, angle: number, length: number): void {
  const d = `M-7.5 0Q-2.5 ${-length * 0.4} 1 ${-length}Q3.5 ${-length * 0.4} 7.5 0Z`;
  at(x, y, angle, 1, () =>
    part(d, IVORY, 2, () =>
      fill(d, linear(0, -length * 0.45, 0, -length * 0.85, alpha(BLOOD.base, 0), BLOOD.base)),
    ),
  );
}

function rose(x: number, y: number, size: number): void {
  at(x, y, 0, size, () => {
    for (const [reach, petals, r] of [
      [7.5, 6, 5.6],
      [3.8, 4, 4.4],
    ]) {
      for (const i of range(petals))
        part(oval(...polar(0, 0, reach, (i * TAU) / petals + reach), r), BLOOD, 2);
    }
    part(oval(0, 0, 3.4), BLOOD, 1, () => etch('M-2 1Q-1 -3 2 -1Q2 2 0 1', 0.9, 0.9));
  });
}

function thornCrown(colour: string): void {
  at(0, 2, -0.14, 1, () => {
    glow(0, -6, 42, colour, 0.45);
    for (const i of [-1.5, -0.5, 0.5, 1.5])
      thorn([i * 17, -2 + i * i], i * 0.16, 30 - Math.abs(i) * 3);
    for (const turn of [0, Math.PI])
      wire(line(briar(turn, Math.PI, TAU)), { ...WOOD, base: '#84384a' }, 4);
    for (const i of [-2, 2, -1, 1, 0]) {
      thorn([i * 18, 23 - i * i * 3], i * 0.14, 62 - Math.abs(i) * 11);
      thorn([i * 17 + 4, 26 - i * i * 3], Math.PI - i * 0.4, 14);
    }
    for (const turn of [0, 2.1, 4.2])
      wire(line(briar(turn, 0, Math.PI)), turn === 2.1 ? WOOD : GILT, 4.4);
    both(() => {
      part('M8 26Q20 24 25 35Q13 38 8 26Z', dyed('#3fb88a'), 2, () => etch('M9 27L23 34'));
      rose(31, 17, 0.5);
    });
    rose(0, 24, 1.05);
    drop(-14, 42, 2.8, BLOOD);
    glint(1, -39, 7);
  });
}

export const SCARS: Record<string, Drawing> = {
  'red-hourglass': hourglass,
  'broken-mirror': mirror,
  catgut,
  'thorn-crown': thornCrown,
};
