// The four worlds' skies. Each is drawn about a place on its own horizon, and is cut to shape later.
import { at, fill, glow, haze, linear, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { box, lancet, oval, poly, random, range, star } from '../kit/paths';

const REACH = 560;

function stars(seed: number, colour: string): void {
  const roll = random(seed);
  for (const _ of range(70))
    fill(star(roll(-REACH, REACH), roll(-520, -40), roll(1.5, 5)), alpha(colour, roll(0.3, 0.9)));
}

function hills(seed: number, y: number, height: number, colour: string): void {
  const roll = random(seed);
  const crest = range(29).map((i) => [
    i * 40 - REACH,
    y - roll(0, height * 0.4) - Math.abs(Math.sin(i * 0.5 + seed)) * height,
  ]);
  fill(poly([...crest, [REACH * 2, y], [REACH * 2, 800], [-REACH, 800]]), colour);
}

function clouds(seed: number, colour: string, from: number, to: number): void {
  const roll = random(seed);
  for (const _ of range(16)) {
    const [x, y] = [roll(-REACH, REACH), roll(from, to)];
    stroke(`M${x} ${y}h${roll(60, 150)}M${x + 30} ${y + 8}h${roll(50, 150)}`, colour, 9);
  }
}

/** This one: the Ossuary's spires under a green moon. */
export function spires(): void {
  wash(linear(0, -400, 0, 30, '#06202c', '#0c4c58', '#38b8a0'));
  stars(1, '#8dffd9');
  glow(-60, -170, 170, '#38d8b0', 0.5);
  fill(oval(-60, -170, 54), '#b4ffe4');
  for (const [x, y, r] of [
    [-76, -184, 12],
    [-42, -154, 8],
    [-70, -142, 5],
  ])
    fill(oval(x, y, r), '#7cdcc0');
  clouds(4, '#14707499', -300, -90);
  const roll = random(8);
  for (const [depth, colour] of ['#147074', '#0a3c4c', '#06202c'].entries())
    for (const i of range(24)) {
      const [x, top, half] = [
        i * 46 - REACH + roll(0, 24),
        depth * 44 - roll(30, 120),
        roll(8, 15),
      ];
      fill(
        poly([
          [x - half, 400],
          [x - half, top + 40],
          [x, top - 20],
          [x + half, top + 40],
          [x + half, 400],
        ]),
        colour,
      );
      if (depth > 0) fill(lancet(x, top + 66, 3, 18), '#ffb060');
    }
}

export function rainAndSwords(): void {
  wash(linear(0, -400, 0, 30, '#0a1440', '#20409c', '#84b4f4'));
  clouds(2, '#1428709c', -380, -110);
  glow(110, -130, 190, '#84b4f4', 0.45);
  stroke('M130 -330l-26 70l22 6l-38 84l18 2l-22 62', '#e4f0ff', 3);
  const roll = random(6);
  for (const [depth, colour] of ['#3c60b8', '#1c3080', '#0c1444'].entries()) {
    for (const i of range(13))
      at(
        i * 84 - REACH + roll(0, 50),
        depth * 40 - 10,
        roll(-0.3, 0.3),
        roll(0.6, 1) + depth * 0.15,
        () => {
          fill(
            box(-5, -84, 10, 120) + box(-19, -90, 38, 7) + box(-3, -116, 6, 28) + oval(0, -118, 5),
            colour,
          );
          stroke('M-4 -82V0', alpha('#c4dcff', 0.7), 1.2);
        },
      );
    hills(depth + 2, depth * 40, 22, colour);
  }
  for (const _ of range(220))
    stroke(
      `M${roll(-REACH, REACH)} ${roll(-480, 120)}l-8 30`,
      alpha('#c4dcff', roll(0.1, 0.35)),
      1,
    );
}

/** An eclipse over a wood, with eyes in it. */
export function shadows(): void {
  wash(linear(0, -260, 0, 60, '#200620', '#701438', '#d8483c'));
  glow(130, -110, 130, '#ff6b57', 0.7);
  fill(oval(130, -110, 42), '#ffc4a0');
  fill(oval(133, -112, 40), '#16050f');
  const roll = random(3);
  const bough = (length: number, colour: string) => {
    stroke(`M0 0V${-length}`, colour, length / 6);
    if (length < 12) return;
    for (const side of [-1, 1])
      at(0, -length, side * roll(0.25, 0.7), 1, () => bough(length * 0.68, colour));
  };
  for (const [depth, colour] of ['#601030', '#200620'].entries()) {
    for (const i of range(9))
      at(i * 130 - REACH + depth * 60, 40 + depth * 40, roll(-0.1, 0.1), 1, () =>
        bough(roll(46, 64), colour),
      );
    hills(depth + 5, 46 + depth * 40, 20, colour);
  }
  for (const _ of range(26)) {
    const [x, y] = [roll(-REACH, REACH), roll(90, 420)];
    fill(oval(x, y, 3, 1.6) + oval(x + 11, y, 3, 1.6), '#ff8c6c');
  }
}

export function allRoad(): void {
  wash(linear(0, -220, 0, 0, '#301440', '#a04438', '#f8b458'));
  glow(40, -6, 150, '#ffb050', 0.6);
  fill(oval(40, -6, 46), '#ffe4a0');
  clouds(7, '#84304099', -200, -50);
  fill(
    poly([
      [-240, 0],
      [-220, -44],
      [-150, -44],
      [-124, 0],
      [110, 0],
      [130, -60],
      [190, -60],
      [204, -26],
      [260, -26],
      [280, 0],
    ]),
    '#682840',
  );
  fill(box(-REACH, 0, REACH * 2, 800), linear(0, 0, 0, 200, '#843c38', '#200c28'));
  fill('M38 0C-50 40 90 70 -150 330H150C170 70 -10 40 42 0Z', '#1c0c2c');
  stroke('M40 0C-30 40 130 70 0 330', '#f8b458', 2.4, [10, 14]);
  for (const i of range(5))
    at(66 + i * i * 9, 4 + i * i * 6, 0, 0.2 + i * i * 0.07, () =>
      stroke('M0 0V-110M-20 -96H20M-14 -82H14', mix('#682840', '#10061c', i / 4), 5),
    );
  haze(40, 0, 200, '#f8b458', 0.3, 0.15);
}
