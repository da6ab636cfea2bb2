// What a choice is for, at a glance. Each is drawn in a 100 square about its middle.
import { bone } from '../kit/bones';
import { at, both, fill, glow, linear, solid, stroke } from '../kit/paint';
import { BONE, BRASS, CYAN, dyed, EMBER, INK, MINT, STEEL, STONE, VIOLET } from '../kit/palette';
import { box, diamond, lancet, mirrored, oval, star } from '../kit/paths';
import { COIN, glint } from './props';
import { emblemPictures } from './scene-pictures';
import { ENAMEL, fang } from './well-skull';

const DRAWINGS = {
  dodge() {
    solid(oval(0, 0, 46), dyed('#5c0f38'), 8, { ink: 5 });
    for (const side of [1, -1]) {
      at(0, 0, 0, [1, side], () => {
        both(() => fang(26, 30, 10, 27, -0.2, ENAMEL));
        both(() => fang(9, 40, 8, 16, 0, ENAMEL));
      });
    }
    glow(0, 0, 34, CYAN, 0.8);
    solid(diamond(0, 0, 15, 19), dyed(CYAN), 3);
    fill(diamond(0, 0, 6, 8), '#ffffff');
  },
  health() {
    solid(mirrored('M0 -18C10 -44 42 -38 42 -10C42 14 16 26 0 42'), dyed('#ff4f6a'), 7, { ink: 6 });
    stroke('M-31 -10Q-30 -24 -18 -24', '#ffffff', 4);
  },
  sparks() {
    solid(star(-6, 4, 40, 44), COIN, 4, { ink: 5 });
    solid(star(28, -26, 16, 18), COIN, 2, { ink: 4 });
  },
  relic() {
    solid('M-38 -2C-38 -40 38 -40 38 -2V32H-38Z', dyed(VIOLET), 6, { ink: 6 });
    both(() => solid('M20 -27L29 -22V32H20Z', COIN, 2));
    solid(box(-41, -5, 82, 9), COIN, 2);
    solid(diamond(0, 1, 11, 15), dyed(CYAN), 3);
    glint(32, -28, 11);
  },
  temper() {
    glow(-16, 24, 26, EMBER, 1);
    fill(star(-18, 26, 24, 18), COIN.base);
    at(-10, -14, -0.85, 1, () => {
      bone([0, 0], [0, 58], 7, BONE);
      solid('M-30 -17L-10 -13H10L30 -17V17L10 13H-10L-30 17Z', STEEL, 5, { ink: 5 });
      solid(box(-6, -15, 12, 30), BRASS, 2);
    });
  },
  music() {
    solid('M-18 24V-30L36 -42V14H28V-22L-10 -14V24Z', dyed('#c9a8ff'), 3, { ink: 5 });
    for (const [x, y] of [
      [-25, 27],
      [21, 17],
    ])
      solid(oval(x, y, 15, 12), dyed('#c9a8ff'), 4, { ink: 5 });
  },
  onward() {
    solid(lancet(0, 40, 34, 84), STONE, 4, { ink: 5 });
    fill(lancet(0, 40, 22, 68), linear(0, -28, 0, 40, '#11616c', MINT, '#f0fff4'));
    stroke('M-22 30H22M-16 20H16M-10 11H10', INK, 2.4);
  },
};

export const EMBLEMS = emblemPictures('', DRAWINGS);
