// The Toll Keeper, drawn about x = 0.
import { bone } from '../kit/bones';
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, BRASS, fogged, GOLD, INK, LINING, MINT, mix, tone } from '../kit/palette';
import { box, cubic, mirrored, oval, random, range, star, tube } from '../kit/paths';
import { casting, crack, pits, rounded, sliver, strung } from './modelling';
import { COIN, chain, coin, finger } from './props';

const ROBE = tone('#2a1c58', '#0e0a28', '#ffd98a', '#1f6a70');
const VEIL = tone('#7a1a52', '#2c0a34', '#ffe0a0', '#a8305a');
const IVORY = tone('#f3e6cc', '#6a5c84', '#fff6c8', '#b5ffe6');
const SHADOW = '#4a4468';

function feather(x: number, y: number, heading: number, length: number, base: string): void {
  const look = tone(base, mix(base, INK, 0.55), '#ffc56b', base);
  const vane = `M0 -9C${length * 0.4} -22 ${length * 0.8} -12 ${length} 0C${length * 0.7} 16 ${length * 0.3} 18 0 9Z`;
  const detail = () => stroke(`M0 0H${length * 0.9}`, alpha('#9fb4ff', 0.3), 1);
  at(x, y, heading, 1, () => solid(vane, look, 6, { light: [0, -1], ink: 2.6, rim: 1.3, detail }));
}

function mantle(): void {
  const roll = random(8);
  for (const [drop, length, base] of [
    [22, 136, '#121434'],
    [8, 96, '#1c2450'],
    [0, 60, '#2a3c6c'],
  ] as const) {
    both(() =>
      strung([168, 226, 140, 186, 90, 200, 10, 226], 8, (x, y, _, t) =>
        feather(
          x,
          y + drop,
          -0.35 + t * 1.9 + drop / 60 + roll(-0.1, 0.1),
          length * (1 - t * 0.35),
          base,
        ),
      ),
    );
  }
}

export function keeperRobe(): void {
  const robe = mirrored('M0 180L150 214C190 330 180 470 290 630Q200 650 96 634L0 620');
  const detail = () => {
    for (const i of range(160))
      fill(
        star(
          (i % 16) * 40 - 300 + (Math.floor(i / 16) % 2) * 20,
          260 + Math.floor(i / 16) * 40,
          4,
          6,
        ),
        alpha(GOLD, 0.22),
      );
    both(() => {
      for (const i of range(4)) {
        const fold = [50 + i * 30, 250, 70 + i * 30, 400, 100 + i * 28, 520, 136 + i * 44, 650];
        sliver(fold, 10, alpha(INK, 0.6));
        at(-11, 0, 0, 1, () => sliver(fold, 2, alpha('#8f72ff', 0.4)));
      }
    });
    haze(0, 580, 260, MINT, 0.25);
  };
  rounded(robe, ROBE, 12, { rim: 2.4, detail });
  both(() => {
    const edge = [4, 290, 40, 380, 124, 400, 122, 636];
    solid(
      tube(edge, (t) => 9 + t * 12),
      LINING,
      7,
      {
        detail: () => strung(edge, 18, (x, y) => fill(star(x, y, 6, 8), GOLD)),
      },
    );
  });
  mantle();
}

/** A sleeve's folds follow its border. */
function hem(edge: readonly number[]): void {
  for (const x of [-26, -52, -78]) {
    at(x, 0, 0, 1, () => sliver(edge, 6, alpha(INK, 0.6)));
    at(x - 8, 0, 0, 1, () => sliver(edge, 1.8, alpha('#8f72ff', 0.5)));
  }
  stroke(cubic(edge), BRASS.base, 33);
  stroke(cubic(edge), LINING.base, 30);
  strung(edge, 10, (x, y) => fill(star(x - 7, y, 4, 6), GOLD));
}

function key(): void {
  solid(box(-6, 60, 12, 540), fogged(BRASS, '#3c1228', 0.25), 6, { light: [-1, 0] });
  solid('M6 30H54V46H36V58H54V76H30V88H54V104H6Z', COIN, 4);
  solid(box(-7, 16, 14, 110), COIN, 5, { light: [-1, 0] });
  for (const y of [14, 126, 138]) solid(oval(0, y, 13, 7), COIN, 3);
}

/** One hand holds up the scales, and the other the key of the gate. */
export function keeperArms(): void {
  at(306, 50, 0.02, [-1, 1], key);
  bone([250, 236], [280, 226], 10, IVORY);
  const sleeve =
    'M140 206C180 226 220 230 246 212C270 260 256 340 222 380C190 330 150 290 140 206Z';
  rounded(sleeve, ROBE, 8, { detail: () => hem([246, 212, 270, 260, 256, 340, 222, 380]) });
  for (const i of range(4)) finger(280, 206 + i * 12, -0.25, 0.95, 6, IVORY);
  chain([0, 268], [0, 304], 7, COIN);
  casting(8, () => {
    const cuff =
      'M-186 226C-150 250 -110 250 -70 244C-60 290 -84 360 -116 396C-160 360 -200 300 -186 226Z';
    bone([-84, 270], [-40, 258], 10, IVORY);
    rounded(cuff, ROBE, 7, {
      detail: () => hem([-70, 244, -60, 290, -84, 360, -116, 396]),
    });
    for (const i of range(4))
      finger(-42, 262 - i * 5, -0.05 - i * 0.16, 0.75, 6.5 + i * 0.7, IVORY);
  });
}

function birdSkull(): void {
  const lower = 'M10 160C-40 168 -120 178 -196 226C-120 200 -50 204 26 186Z';
  rounded(lower, fogged(IVORY, SHADOW, 0.3), 5);
  coin(-150, 196, 15, 0, COIN, 0.95);
  const skull =
    'M30 62C76 62 98 100 90 138C84 166 56 178 24 172C-10 166 -40 162 -70 164' +
    'C-130 166 -190 190 -236 232C-214 160 -130 112 -48 96C-26 74 0 62 30 62Z';
  const socket = 'M-18 112C6 100 40 98 62 106C70 134 52 154 26 154C2 154 -14 138 -18 112Z';
  const detail = () => {
    fill(
      'M-52 90Q-34 130 -62 170L-240 240L-240 90Z',
      linear(-50, 0, -230, 0, '#e0b878', '#a8643c', '#3c1a30'),
    );
    stroke('M-52 94Q-34 130 -62 166M-62 96Q-46 130 -72 166', alpha(INK, 0.7), 2);
    sliver([-66, 110, -120, 122, -180, 156, -216, 200], 3, alpha('#fff6e0', 0.8));
    sliver([-78, 132, -92, 130, -108, 136, -124, 146], 5, '#140a22');
    sliver([-40, 150, 0, 170, 60, 180, 92, 120], 7, alpha(SHADOW, 0.55));
    lit(SHADOW, 8, () => stroke(socket, SHADOW, 7));
    fill(socket, radial(20, 130, 40, '#8a4a1c', '#22102c', INK));
    sliver([-30, 114, 0, 98, 40, 92, 72, 104], 4, INK);
    wash(linear(0, 60, 0, 112, alpha('#2c0a34', 0.75), alpha('#2c0a34', 0)));
    crack(60, 150, -0.6, 34);
    pits(90, [-200, 70, 90, 190]);
  };
  casting(10, () => rounded(skull, IVORY, 6, { ink: 5, detail }));
  glow(18, 128, 52, GOLD, 0.8);
  stroke(oval(18, 128, 11), GOLD, 3);
  fill(star(18, 128, 22, 14), '#fffbe8');
}

/** The gauze that hangs from her hood, with the halo behind it. */
function gauze(): void {
  const sheer = 'M30 26C130 30 140 150 166 250Q150 240 140 262Q120 250 104 272L60 200Z';
  fill(sheer, alpha('#ffd0e8', 0.3));
  inside(sheer, () => {
    for (const i of range(90)) fill(star(60 + (i % 6) * 20, 30 + i * 2.8, 3), alpha(GOLD, 0.7));
  });
  stroke(sheer, alpha('#ffe0a0', 0.7), 1.4);
}

export function keeperHead(): void {
  const hood =
    'M10 26C90 14 128 80 130 140C132 190 150 220 156 250C110 262 60 236 20 222C-20 236 -60 232 -92 220C-60 170 -80 50 10 26Z';
  const folds = () => {
    for (const i of range(3))
      sliver(
        [40 + i * 14, 30, 110 + i * 10, 80, 80 + i * 16, 180, 96 + i * 22, 256],
        5,
        alpha(INK, 0.45),
      );
    fill(oval(14, 146, 76, 70), '#0c0618');
  };
  casting(8, () => rounded(hood, VEIL, 10, { rim: 2.6, detail: folds }));
  gauze();
  birdSkull();
  const brow = [-58, 92, -10, 58, 84, 52, 104, 150];
  rounded(`${cubic(brow)}C130 60 80 14 10 24C-30 34 -50 60 -58 92Z`, VEIL, 7);
  stroke(cubic(brow), INK, 8);
  stroke(cubic(brow), BRASS.base, 4.4);
  strung(brow, 9, (x, y) => coin(x, y + 10, 6.5, 0, COIN, 0.95));
}
