// A full moon stands behind the foe, over the towers and pikes of a buried fort.
import { at, both, fill, glow, haze, inside, linear, radial, stroke } from '../kit/paint';
import { alpha, EMBER, mix } from '../kit/palette';
import { box, lancet, oval, random, range, tube } from '../kit/paths';
import type { Mood } from '../stage/mood';
import { brickwork } from './gallery';

const MOON = { y: -330, r: 270 };
/** From far to near: each one's middle, top and half its width. */
const TOWERS = [
  [350, -340, 36],
  [470, -300, 48],
  [620, -380, 66],
  [790, -320, 80],
];

function moon({ light, glass, fog }: Mood): void {
  const roll = random(9);
  const disc = oval(0, MOON.y, MOON.r);
  glow(0, MOON.y, 820, glass, 0.8, 0.7);
  fill(disc, radial(0, MOON.y, MOON.r, '#ffffff', light, light, mix(light, glass, 0.45)));
  inside(disc, () => {
    for (const _ of range(60))
      fill(oval(roll(-270, 270), roll(-600, -200), roll(2, 6) ** 2), alpha(glass, 0.2));
  });
  for (const [x, y] of [
    [130, -400],
    [-560, -370],
    [260, -440],
    [-420, -470],
  ])
    fill(
      tube(
        [x, y, x + 120, y - 20, x + 240, y + 14, x + 400, y - 6],
        (t) => Math.sin(t * Math.PI) ** 2 * 13,
      ),
      alpha(fog, 0.7),
    );
}

function fort(mood: Mood, seed: number): void {
  const { glass, fog, deep } = mood;
  const roll = random(seed);
  for (const i of range(22)) {
    at(230 + i * 24, -200, roll(-0.1, 0.3), roll(0.8, 1.15), () => {
      fill('M-2 0V-130L-7 -136L0 -166L7 -136L2 -130V0Z', fog);
      if (i % 4 === 1) fill('M0 -126Q24 -134 50 -116Q24 -118 0 -102Z', fog);
    });
  }
  fill(box(0, -240, 900, 500), mix(fog, deep, 0.3));
  for (const [i, [x, top, w]] of TOWERS.entries()) {
    const merlon = (w * 2 + 16) / 7;
    const crest = `h${merlon}v14h${merlon}v-14`.repeat(3);
    const d = `M${x - w} 260V${top + 50}l-8 -12V${top}${crest}h${merlon}v38l-8 12V260Z`;
    const stone = mix(fog, deep, 0.2 + i * 0.16);
    stroke(d, alpha(glass, 0.7), 3);
    fill(d, linear(x - w, 0, x + w, 0, mix(stone, glass, 0.2), stone, mix(stone, deep, 0.6)));
    inside(d, () => at(x, -200, 0, 0.5, () => brickwork(mood)));
    fill(lancet(x, top + 104, 5, 34), alpha(EMBER, 0.8));
    haze(x, -140, 200, fog, 0.6);
  }
}

export function ramparts(mood: Mood): void {
  moon(mood);
  both((side) => fort(mood, 5 + side));
}
