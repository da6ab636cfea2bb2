import { skull } from '../kit/bones';
import { at, both, fill, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, BRASS, fogged, INK, LINING, tone } from '../kit/palette';
import { along, box, cubic, mirrored, oval, random, range } from '../kit/paths';
import { casting, pits, rounded } from './modelling';

const VELLUM = tone('#ecd9b4', '#8f7490', '#fff6e0', '#c9a8ff');
const SCRIPT = '#2a1840';
const PAGE = 'M0 566C50 530 130 532 206 548L252 660C170 640 70 640 0 680Z';

/** The line across a page, `down` of the way from its top. */
function rule(down: number): number[] {
  const y = 566 + down * 112;
  const edge = 192 + down * 44;
  return [16, y - 10, 60, y - 36, 130, y - 34, edge, y - 20];
}

function music(side: number): void {
  const roll = random(side + 4);
  for (const top of [0.14, 0.42, 0.7]) {
    for (const i of range(4)) stroke(cubic(rule(top + i * 0.05)), alpha(LINING.base, 0.7), 0.9);
    for (const i of range(9)) {
      const [x, y] = along(rule(top + roll(0, 0.15)), 0.08 + i * 0.108);
      fill(oval(x, y, 4.6, 3.2), SCRIPT);
      stroke(`M${x + 4 * side} ${y}v-12`, SCRIPT, 1.3);
    }
  }
  if (side > 0) return;
  at(172, 574, 0, [1, 0.8], () => {
    solid(box(-24, -24, 50, 48), LINING, 3, { ink: 2 });
    stroke(box(-20, -20, 42, 40), BRASS.base, 2);
    skull(1, -1, 14, BRASS);
  });
}

/** Open on the floor, about x = 0. */
export function hymnBook(): void {
  const cover = mirrored('M0 580L222 562L282 688L40 696Q20 712 0 712');
  casting(10, () => rounded(cover, LINING, 5));
  both((side) => {
    solid('M282 688L238 690L256 672L264 650Z', BRASS, 3);
    for (const i of [5, 4, 3, 2, 1]) {
      const look = fogged(VELLUM, '#4a3468', 0.1 + (i % 2) * 0.2);
      at(0, i * 4.4, 0, [1 + i * 0.008, 1], () => solid(PAGE, look, 1, { ink: 1.2, rim: 0.3 }));
    }
    const detail = () => {
      wash(linear(0, 0, 80, 0, alpha('#3b2a62', 0.75), alpha('#3b2a62', 0)));
      pits(60, [0, 530, 250, 680], '#6a3a2c');
      music(side);
    };
    solid(PAGE, VELLUM, 2, { ink: 2.6, detail });
  });
  solid('M-4 566C0 610 -10 660 14 716L22 704L34 712C8 660 12 610 5 566Z', LINING, 3, { ink: 2.4 });
}

/** Pages that have got away. */
export function looseLeaves(): void {
  for (const [x, y, turn, size] of [
    [206, 400, -0.5, 1.15],
    [232, 256, 0.4, 0.85],
    [290, 130, -0.7, 0.6],
    [610, 130, 0.6, 0.65],
    [706, 236, -0.3, 0.9],
    [748, 392, 0.5, 1.1],
  ]) {
    const detail = () => {
      for (const i of range(9))
        stroke(`M-20 ${-22 + i * 4 + Math.floor(i / 3) * 5}q20 -7 42 0`, alpha(INK, 0.4), 0.7);
      for (const i of range(9)) fill(oval(-13 + (i % 3) * 14, -23 + i * 5.4, 2.8, 2), SCRIPT);
    };
    const look = fogged({ ...BONE, base: '#d9c8f0' }, '#3b3272', 1 - size * 0.75);
    const leaf = 'M-26 -30Q0 -40 24 -30Q18 0 30 30Q4 22 -20 34Q-32 0 -26 -30Z';
    at(x, y, turn, size, () => solid(leaf, look, 4, { ink: 2.4, detail }));
  }
}
