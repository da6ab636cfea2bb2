import { EVENT_LAYOUTS } from '../../../renderer/modes/run/descent/event/event-layouts';
import { bone, flame, skull } from '../kit/bones';
import { dust, vignette } from '../kit/ossuary';
import { at, both, fill, glow, haze, inside, lit, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, BRASS, EMBER, FLAME, fogged, INK, mix, tone } from '../kit/palette';
import { box, lancet, mirrored, oval, polar, range, tube } from '../kit/paths';
import { lung } from './lung';
import { casting, crack, pits, relit, rounded, sliver, strung } from './modelling';
import { brassPipes, loft, MIDDLE, organistAbove, SMOKE } from './organ-loft';
import { candles, footShadow, foreground, IRON, vertebra } from './props';
import { scenePictures } from './scene-pictures';
import { fang } from './well-skull';

const HOT_BONE = tone('#f6e2bc', '#4a3058', '#b5ffe6', '#ff9a4a');
const HEART_Y = 440;
/** Each rib's height at the back, its reach, and how near the middle its broken end comes. */
const RIBS = [
  [470, 318, 216],
  [384, 326, 196],
  [300, 312, 168],
  [224, 272, 128],
];
const centred = (draw: () => void) => () => at(MIDDLE, 0, 0, 1, draw);

function furnaceLight(): void {
  wash(
    radial(
      0,
      HEART_Y,
      420,
      alpha(EMBER, 0),
      alpha(EMBER, 0),
      alpha('#5a1432', 0.1),
      alpha('#3a0c2c', 0.55),
    ),
  );
  haze(0, HEART_Y, 290, EMBER, 0.6);
}

function cage(): void {
  organistAbove();
  fill(oval(0, 390, 322, 240), radial(0, HEART_Y, 300, FLAME, '#c8402c', '#2a0a24', '#0c0614'));
  both(() => {
    for (const [y, reach] of RIBS) {
      const back = tube([0, y, 100, y - 30, reach - 140, y - 56, reach - 60, y - 28], () => 11);
      solid(back, fogged(HOT_BONE, '#2a0a24', 0.6), 7);
    }
  });
  for (const i of range(12)) vertebra(0, 610 - i * 38, 36, fogged(HOT_BONE, '#6a1830', 0.5));
  brassPipes();
}

function strap(): void {
  solid(box(-9, -24, 18, 48), IRON, 3, { ink: 3 });
  for (const y of [-9, 9]) solid(oval(0, y, 3.4), BRASS, 1, { ink: 1.4, rim: 0.5 });
}

function rib([y, reach, end]: readonly number[]): void {
  const curve = [reach - 74, y - 34, reach + 50, y - 6, reach + 14, y + 110, end, y + 138];
  const detail = () => {
    strung(
      curve,
      5,
      (x, down, heading, t) => t > 0 && t < 1 && crack(x + 8, down, heading + 2, 22, 1.4),
    );
    pits(50, [end, y - 30, reach + 30, y + 150]);
    at(-15, -3, 0, 1, () => sliver(curve, 4, '#ffb347'));
    at(12, 5, 0, 1, () => sliver(curve, 8, alpha('#2c1840', 0.6)));
    strung(curve, 3, (x, down, heading, t) => t === 0.5 && at(x, down, heading, 1, strap));
  };
  const shape = tube(curve, (t) => 19 * Math.sin((0.06 + t * 0.92) * Math.PI) ** 0.55);
  casting(8, () => rounded(shape, HOT_BONE, 7, { light: [-0.4, 0.8], detail }));
}

function ribcage(): void {
  both(() => {
    for (const each of RIBS) rib(each);
    casting(8, () => {
      const collar = [20, 176, 110, 128, 170, 206, 286, 160];
      rounded(
        tube(collar, (t) => 12 + 36 * (t - 0.5) ** 2),
        HOT_BONE,
        7,
        {
          detail: () => pits(90, [20, 130, 290, 200]),
        },
      );
      for (const i of range(3))
        fang(300 + i * 8, 160 + i * 12, 13, 70 - i * 8, 0.6 + i * 0.55, HOT_BONE);
      skull(292, 168, 40, HOT_BONE, 0.25, EMBER);
    });
  });
  const breastbone = mirrored('M0 156L34 142L58 170L40 214L22 232L26 262L0 300');
  casting(8, () => rounded(breastbone, HOT_BONE, 7));
  solid(oval(0, 192, 29), BRASS, 4);
  solid(oval(0, 192, 21), BONE, 3, { ink: 2 });
  stroke('M6 177A16 16 0 0 1 16 194', '#d62a52', 5);
  for (const i of range(8)) fill(oval(...polar(0, 192, 16, 2.4 + i * 0.66), 1.3), INK);
  stroke('M-3 195L12 181', INK, 2.4);
}

function heart(): void {
  const shape = mirrored('M0 -52C20 -96 92 -86 92 -24C92 32 36 70 0 108');
  glow(0, 0, 178, EMBER, 0.8);
  both(() => {
    const artery = [26, -56, 20, -130, 50, -170, 96, -176];
    solid(
      tube(artery, () => 12),
      BRASS,
      7,
      { light: [-1, 0.4] },
    );
    strung(artery, 6, (x, y, heading) =>
      at(x, y, heading, 1, () => solid(box(-3, -15, 6, 30), BRASS, 2, { ink: 2.4 })),
    );
  });
  rounded(shape, { ...IRON, under: EMBER }, 8, { ink: 5 });
  at(0, 0, 0, 0.78, () => {
    stroke(shape, INK, 7);
    fill(shape, radial(0, 24, 110, FLAME, EMBER, '#8c1640'));
    inside(shape, () => {
      for (const x of [-52, 52, -24, 26, 0])
        flame(x, 84 - Math.abs(x), 52 - Math.abs(x) * 0.4, '#ffb347', '#fffbe8');
      for (const x of [-60, -30, 0, 30, 60])
        solid(`M${x - 4} -90q${x / 3} 90 ${-x / 4} 200h8q${x / 1.7} -110 ${x / 4} -200Z`, IRON, 3, {
          ink: 2,
        });
    });
    lit(EMBER, 8, () => stroke(shape, BRASS.base, 4));
  });
  at(0, 0, 0, 0.9, () => stroke(shape, BRASS.rim, 6, [0.1, 24]));
}

/** The last one to work the handle is still at it. */
function blower(): void {
  const look = fogged(HOT_BONE, SMOKE, 0.15);
  solid(
    tube([600, 640, 660, 600, 720, 570, 800, 548], () => 8),
    tone('#6a3a2c', '#2c1428', FLAME, EMBER),
    5,
  );
  bone([770, 650], [730, 628], 6, look);
  bone([730, 628], [712, 668], 5, look);
  bone([778, 654], [738, 662], 6, look);
  for (const i of range(5)) solid(oval(774 + i, 642 - i * 9, 13 + i * 2, 5), look, 2, { ink: 2.4 });
  bone([760, 602], [738, 592], 4.5, look);
  bone([738, 592], [744, 562], 4, look);
  skull(786, 586, 22, look, 0.55);
}

function plinth(): void {
  for (const [y, reach] of [
    [626, 226],
    [598, 166],
  ]) {
    const step = `M${-reach} ${y}Q0 ${y + 26} ${reach} ${y}v30Q0 ${y + 58} ${-reach} ${y + 30}Z`;
    solid(oval(0, y, reach, 14), { ...IRON, base: '#a8482c' }, 5);
    rounded(step, fogged(IRON, SMOKE, 0.4), 5);
    for (let x = 26 - reach; x < reach - 20; x += 40) {
      lit(EMBER, 7, () =>
        fill(
          lancet(x + 4, y + 37 - 13 * (x / reach) ** 2, 7, 17),
          mix(FLAME, EMBER, Math.abs(x) / 150),
        ),
      );
    }
  }
}

export const BELLOWS = scenePictures('bellows', EVENT_LAYOUTS.bellows, {
  back() {
    loft();
    vignette(0.9);
    centred(cage)();
    dust(90, '#ffb066');
    haze(MIDDLE, 668, 360, INK, 1, 0.14);
    foreground('#c8502e', (x) => 765 - 110 * Math.sin((x / 1280) ** 3 * 1.9));
    footShadow(EVENT_LAYOUTS.bellows.fighter);
  },
  lungs: centred(() => relit(() => both(lung), furnaceLight)),
  heart: () => at(MIDDLE, HEART_Y, 0, 1, heart),
  ribs: centred(() => relit(ribcage, furnaceLight)),
  floor() {
    blower();
    centred(plinth)();
    haze(MIDDLE, 598, 130, FLAME, 0.7, 0.1);
    vertebra(MIDDLE, 584, 38, fogged(HOT_BONE, '#6a1830', 0.45));
    for (const x of [236, 640]) candles(x, 668, 6, EMBER);
  },
});
