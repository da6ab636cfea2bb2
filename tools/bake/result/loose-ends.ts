// The threads are cut. She comes undone in her broken hoop, over an empty reel. About x = 0.
import { ISLANDS, LONELY } from '../../../renderer/modes/run/descent/result/ending-places';
import { rays } from '../kit/ossuary';
import {
  at,
  fill,
  glow,
  haze,
  inside,
  layer,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { arc, box, oval, polar, poly, random, range } from '../kit/paths';
import { GILT, goldThread } from '../seamstress/materials';
import { edgeLight } from '../stage/shading';
import { WORLDS } from './dioramas';
import { fadeMargins } from './margins';
import { type Bank, cloudBank, stars } from './night';
import { profile, tiara } from './profile';
import { type Banks, unravelledHair } from './tresses';

const [FROST, MOONLIGHT, ABYSS] = ['#e4f2ff', '#4878d8', '#060820'];
const MOON = { x: -20, y: 296, radius: 226 };
const WOOD = tone('#b87850', '#502c48', FROST, '#6868b0');
const HEAD = [150, 225, -0.22, 1.3] as const;
// biome-ignore format: a cubic to a group
const HAIR: Banks = [
  [44, 98,  70, 150, 140, 180, 172, 250,  196, 310, 176, 370, 150, 410,  116, 466, 150, 510, 100, 540,  50, 570, 40, 500, -30, 530],
  [40, 94,  90, 10, 270, 20, 284, 170,  292, 260, 270, 320, 290, 400,  310, 480, 300, 550, 240, 600,  170, 660, 80, 600, -20, 660],
];

const bank = (y: number, rise: number, radius: number, ...colours: Bank['colours']): Bank => ({
  top: (x) => y - (x / 640) ** 2 * rise + Math.sin(x / 110 + radius) * 10,
  radius,
  colours,
});

function moon(): void {
  const { x, y, radius } = MOON;
  const disc = oval(x, y, radius);
  wash(radial(x, y, 800, '#78a8f0', '#3058b8', '#162468', '#0c1240', ABYSS));
  stars(FROST, 560);
  rays(x, y, 620, MOONLIGHT, 0.16, 30);
  lit('#a8d0ff', 40, () =>
    fill(disc, radial(LONELY.x, y + 60, radius + 110, '#f4fcff', '#b8dcff', '#78a8f8')),
  );
  inside(disc, () => {
    const roll = random(4);
    for (const i of range(16)) {
      const crater = oval(...polar(x, y, roll(100, 190), i * 2.4), roll(7, 26));
      fill(crater, alpha('#98b8f0', 0.3));
      edgeLight(crater, alpha('#7898e0', 0.35), 3, 3);
    }
  });
}

/** Her hoop has sprung, and its pieces are already too far apart to be put back. */
function brokenHoop(): void {
  const { x, y, radius } = MOON;
  for (const [from, to, drift] of [
    [1.6, 3.7, 0],
    [3.8, 4.14, 10],
    [4.24, 4.36, 24],
    [4.5, 6, 0],
  ]) {
    at(...polar(x, y, drift, from), drift / 400, 1, () => {
      const side = (r: number) =>
        range(41).map((i) => polar(0, 0, r, from + ((to - from) * i) / 40));
      const splinter = (angle: number) => polar(0, 0, radius + 6, angle);
      const [inner, outer] = [side(radius - 2), side(radius + 15).reverse()];
      solid(poly([...inner, splinter(to + 0.04), ...outer, splinter(from + 0.03)]), GILT, 5);
      stroke(arc(0, 0, radius + 7, from + 0.05, to - 0.02), GILT.shade, 1.6, [7, 7]);
    });
  }
}

function mourner(): void {
  at(-4, 44, 0, 0.92, () => {
    inside(box(-100, 0, 350, 424), () => at(...HEAD, () => profile('undone')));
    lit(FROST, 8, () => layer(() => unravelledHair(HAIR)));
    at(...HEAD, tiara);
  });
}

function flange(y: number): void {
  const [r, squash] = [112, 26];
  const edge = `M${-r} ${y}v16a${r} ${squash} 0 0 0 ${r * 2} 0v-16Z`;
  stroke(edge + oval(0, y, r, squash), INK, 5);
  fill(edge, linear(-r, 0, r, 0, '#a8b8f0', WOOD.shade, WOOD.shade, '#84504c', WOOD.base, FROST));
  goldThread(`M${-r + 2} ${y + 9}a${r - 2} ${squash} 0 0 0 ${r * 2 - 4} 0`, 2, [7, 6]);
  fill(
    oval(0, y, r, squash),
    linear(0, y - squash, 0, y + squash, '#fff4e8', '#d8a884', WOOD.base),
  );
  for (const ring of [0.55, 0.8])
    stroke(oval(0, y, r * ring, squash * ring), alpha(WOOD.shade, 0.4), 1);
  stroke(oval(0, y, r - 1, squash - 1), FROST, 1.6);
}

function emptyReel(): void {
  at(LONELY.x, LONELY.y, 0, 0.86, () => {
    flange(140);
    const barrel = 'M-78 10Q-54 30 -54 70T-72 136Q0 166 72 136Q54 110 54 70T78 10Z';
    solid(barrel, WOOD, 50, { light: [1, 0], ink: 5, rim: 3 });
    inside(barrel, () => {
      for (const i of range(12)) stroke(`M-80 ${36 + i * 8}q80 30 160 0`, alpha(INK, 0.22), 1);
      fill(oval(0, 26, 110, 40), alpha(ABYSS, 0.6));
    });
    flange(0);
    inside(oval(0, 0, 110, 25), () => fill('M-34 -2H36L62 30H-58Z', alpha('#201848', 0.55)));
  });
}

export function looseEnds(): void {
  at(640, 0, 0, 1, () => {
    moon();
    brokenHoop();
    cloudBank(bank(486, 50, 26, '#c8e0ff', '#6088dc', '#28409c'));
    cloudBank(bank(556, 40, 38, '#98c0ff', '#3858b8', '#182470'));
    haze(0, 540, 300, FROST, 0.4, 0.4);
    for (const [index, { x, y, scale }] of ISLANDS.entries())
      glow(x, y - 30 * scale, 300 * scale, WORLDS[index].sky[1], 0.6);
    mourner();
    emptyReel();
    cloudBank(bank(636, 10, 52, '#78a0f0', '#203080', '#080c30'));
    fill(box(-840, 660, 1680, 120), linear(0, 660, 0, 740, alpha(ABYSS, 0), ABYSS));
    fadeMargins();
  });
}
