// The threads are cut. She comes undone in her broken hoop, over an empty reel. About x = 0.
import { ISLANDS, LONELY } from '../../../renderer/modes/run/descent/result/ending-places';
import { rays } from '../kit/ossuary';
import {
  at,
  fill,
  glow,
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
import { arc, box, diamond, oval, polar, poly, random, range } from '../kit/paths';
import { GILT, goldThread, LINEN } from '../seamstress/materials';
import { edgeLight } from '../stage/shading';
import { WORLDS } from './dioramas';
import { fadeMargins } from './margins';
import { type Bank, cloudBank, stars } from './night';
import { bust, profile, tiara } from './profile';
import { type Banks, unravelledHair } from './tresses';

const [FROST, MOONLIGHT, ABYSS] = ['#e4f2ff', '#4878d8', '#060820'];
const MOON = { x: -20, y: 296, radius: 226 };
const WOOD = tone('#b87850', '#502c48', FROST, '#6868b0');
const HEAD = [150, 225, -0.22, 1.3] as const;
// biome-ignore format: a cubic to a group
const HAIR: Banks = [
  [36, 112,  70, 150, 150, 170, 190, 240,  222, 296, 226, 340, 244, 400,  270, 480, 250, 560, 160, 574,  70, 588, 40, 520, -10, 500],
  [30, 106,  60, 0, 280, 6, 306, 160,  320, 250, 300, 320, 328, 400,  364, 500, 350, 620, 210, 646,  100, 666, 40, 590, -20, 610],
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
    fill(disc, radial(LONELY.x, y + 60, radius + 110, '#ffffff', '#d0ecff', '#70a8f8')),
  );
  inside(disc, () => {
    const roll = random(4);
    for (const i of range(16)) {
      const crater = oval(...polar(x, y, roll(100, 190), i * 2.4), roll(7, 26));
      fill(crater, alpha('#98b8f0', 0.3));
      edgeLight(crater, alpha('#7898e0', 0.35), 3, 3);
    }
    // It is on the wane, so that her face has something dark to be seen against.
    const night = oval(x + 196, y - 16, radius);
    lit('#3860d0', 26, () => fill(night, linear(x - 30, 0, x + 160, 0, '#3c60c8', '#1c2c88')));
  });
}

/** Her hoop has sprung, and its pieces are already too far apart to be put back. */
function brokenHoop(): void {
  const { x, y, radius } = MOON;
  for (const [from, to, drift] of [
    [2, 3.7, 0],
    [3.8, 4.14, 10],
    [4.24, 4.36, 24],
    [4.5, 4.66, 10],
  ]) {
    at(...polar(x, y, drift, from), drift / 400, 1, () => {
      const side = (r: number) =>
        range(41).map((i) => polar(0, 0, r, from + ((to - from) * i) / 40));
      const splinters = (angle: number) =>
        [0.05, 0.005, 0.025, -0.015].map((jag, i) => polar(0, 0, radius + 1 + i * 4, angle + jag));
      const [inner, outer] = [side(radius - 2), side(radius + 15).reverse()];
      solid(poly([...inner, ...splinters(to), ...outer, ...splinters(from).reverse()]), GILT, 5);
      stroke(arc(0, 0, radius + 7, from + 0.05, to - 0.02), GILT.shade, 1.6, [7, 7]);
    });
  }
}

function earring(): void {
  goldThread('M196 240V300', 2.4);
  solid(oval(196, 284, 5), GILT, 2, { ink: 2.6 });
  solid('M196 296C216 326 208 338 196 338S176 326 196 296Z', LINEN, 5, { light: [-1, -0.4] });
}

function mourner(): void {
  const placed = (draw: () => void) => at(-14, 44, 0, 0.92, draw);
  placed(() =>
    at(...HEAD, () => {
      profile('undone');
      inside(box(-140, 110, 230, 230), bust);
    }),
  );
  cloudBank(bank(548, 30, 36, '#b8d8ff', '#3858b8', '#141c60'));
  placed(() => {
    earring();
    lit(alpha(FROST, 0.6), 5, () => layer(() => unravelledHair(HAIR)));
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
    flange(176);
    const barrel =
      'M-84 10Q-60 30 -60 60V130Q-60 160 -80 174Q0 202 80 174Q60 160 60 130V60Q60 30 84 10Z';
    solid(barrel, WOOD, 50, { light: [1, 0], ink: 5, rim: 3 });
    inside(barrel, () => {
      for (const i of range(17)) stroke(`M-80 ${36 + i * 8}q80 30 160 0`, alpha(INK, 0.22), 1);
      for (const y of [62, 126]) goldThread(`M-64 ${y}q64 26 128 0`, 3);
      for (const x of [-50, -28, 0, 28, 50])
        solid(diamond(x, 107 - (x * x) / 300, 9 - Math.abs(x) / 10, 16), GILT, 3, {
          ink: 2.4,
          rim: 1,
        });
      wash(
        linear(-60, 0, 60, 0, alpha('#281860', 0.5), alpha('#281860', 0.2), alpha('#281860', 0)),
      );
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
    cloudBank(bank(486, 50, 26, '#ffffff', '#88b0f0', '#2c48b0'));
    mourner();
    for (const [index, { x, y, scale }] of ISLANDS.entries())
      glow(x, y - 30 * scale, 300 * scale, WORLDS[index].sky[1], 0.6);
    emptyReel();
    cloudBank(bank(622, -30, 46, '#88b0f8', '#1c2878', '#060a28'));
    fill(box(-840, 660, 1680, 120), linear(0, 660, 0, 740, alpha(ABYSS, 0), ABYSS));
    fadeMargins();
  });
}
