// The park at sunset: a school's clock, a helter-skelter, railings, and a tree with a swing on it.
import { at, both, fill, haze, inside, linear, stroke } from '../kit/paint';
import { alpha, fogged, mix } from '../kit/palette';
import { along, box, type Curve, diamond, lancet, polar, random, range, tube } from '../kit/paths';
import { CHERRY, CUSTARD, leaf, TEAL } from '../rigs/toys';
import type { Mood } from '../stage/mood';
import type { Scenery } from './chamber';
import { clockFace, HORIZON_Y, rooftops, sunset } from './sunset';
import { TARMAC } from './tarmac';

/** The swing hangs from the first. */
const BOUGHS: readonly (readonly [Curve, girth: number])[] = [
  [[-690, -300, -640, -392, -560, -346, -440, -392], 21],
  [[-690, -330, -690, -430, -600, -450, -520, -520], 24],
  [[-700, -330, -740, -420, -780, -440, -860, -480], 20],
];

function school(mood: Mood): void {
  const { light, fog, deep } = mood;
  const brick = mix(fog, deep, 0.25);
  const d =
    'M-44 300V-330l-8 -8V-410l-8 -6L-16 -470V-496L0 -540L16 -496V-470L60 -416l-8 6V-338l-8 8V300Z';
  at(326, -14, 0, 1, () => {
    stroke(d, alpha(light, 0.7), 3);
    fill(d, linear(-50, 0, 50, 0, fog, brick, mix(brick, deep, 0.4)));
    fill(lancet(0, -468, 7, 28), light);
    clockFace(0, -376, 31, fogged(CUSTARD, fog, 0.5), mood);
  });
}

function helterSkelter({ light, glass, fog, deep }: Mood): void {
  const tower = 'M-80 300L-30 -420H-42L0 -474L42 -420H30L80 300Z';
  at(-350, 0, 0, 1, () => {
    stroke(tower, alpha(light, 0.6), 3);
    fill(tower, fog);
    inside(tower, () => {
      for (const x of [-1.6, -0.4, 0.8]) fill(`M0 -760L${x * 50} 300h28Z`, alpha(glass, 0.4));
    });
    for (const i of range(5))
      stroke(`M${38 + i * 5} ${i * 62 - 404}q-20 28 ${-80 - i * 10} 34`, mix(fog, deep, 0.4), 13);
    fill('M-1 -470V-514L36 -504L2 -492V-470Z', fog);
  });
}

function railings(colour: string): void {
  for (const i of range(32)) fill(`M${330 + i * 18} 180V-96l-4 -5l6 -17l6 17l-4 5V180Z`, colour);
  for (const y of [-84, -60, 120]) fill(box(320, y, 600, 5), colour);
}

function kite({ fog, deep }: Mood): void {
  stroke('M180 -506C230 -440 150 -430 250 -330', alpha(deep, 0.6), 1.4);
  at(168, -530, -0.45, 1, () => {
    fill(diamond(0, 0, 20, 30), mix(TEAL.base, fog, 0.4));
    fill('M0 -30L20 0H-20L0 30Z', mix(CUSTARD.base, fog, 0.4));
  });
}

function rooks({ deep }: Mood): void {
  const roll = random(8);
  for (const _ of range(16))
    at(roll(-300, 300), roll(-580, -400), roll(-0.4, 0.4), roll(0.5, 1.1), () =>
      fill('M-14 -5Q-5 -8 0 0Q5 -9 15 -6Q6 -4 0 5Q-6 -3 -14 -5Z', alpha(deep, 0.8)),
    );
}

function tree(mood: Mood): void {
  const { glass, fog, deep } = mood;
  const roll = random(12);
  const limbs = [tube([-690, 200, -650, 0, -700, -160, -684, -340], (t) => 56 - t * 22)];
  const tips: (readonly number[])[] = [];
  for (const [curve, girth] of BOUGHS) {
    limbs.push(tube(curve, (t) => girth * (1 - t * 0.9)));
    for (const i of range(6)) {
      const [x, y, heading] = along(curve, 0.3 + i * 0.13);
      const turn = heading - roll(0.4, 1.1);
      const tip = polar(x, y, roll(40, 76), turn);
      limbs.push(
        tube(
          [x, y, ...polar(x, y, 20, heading), ...polar(x, y, 36, turn + 0.3), ...tip],
          (t) => 4.6 * (1 - t) + 0.6,
        ),
      );
      tips.push(tip);
    }
  }
  for (const limb of limbs) stroke(limb, glass, 4);
  for (const limb of limbs) at(-1, 0, 0, 1, () => fill(limb, mix(deep, fog, 0.14)));
  for (const [x, y] of tips)
    for (const i of range(6))
      at(x + roll(-26, 26), y + roll(-22, 14), roll(0, 6), roll(0.6, 1), () =>
        leaf(fogged(i % 3 ? CHERRY : CUSTARD, deep, roll(0.1, 0.65))),
      );
}

export const PARK: Scenery = {
  ground: TARMAC,
  backdrop(mood) {
    const { glass, fog, deep } = mood;
    sunset(mood);
    rooks(mood);
    kite(mood);
    rooftops(HORIZON_Y - 66, 0.6, mix(fog, glass, 0.5), mood);
    helterSkelter(mood);
    school(mood);
    rooftops(HORIZON_Y + 10, 1, mix(fog, glass, 0.14), mood);
    both(() => {
      haze(620, 40, 260, glass, 0.4, 0.5);
      railings(mix(fog, deep, 0.6));
    });
  },
  lamp: tree,
};
