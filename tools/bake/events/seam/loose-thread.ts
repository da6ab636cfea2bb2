import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { vignette } from '../../kit/ossuary';
import { at, both, fill, glow, haze, inside, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, EMBER, FLAME, fogged, INK } from '../../kit/palette';
import { diamond, line, mirrored, oval, polar, poly, random, range, TAU } from '../../kit/paths';
import { repeat, rounded } from '../modelling';
import { footShadow } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import {
  AQUA,
  BOXWOOD,
  button,
  DYES,
  GILT,
  HAZE,
  LILAC,
  LINEN,
  needle,
  pin,
  ROSE,
  spool,
  stitch,
  thread,
  VOID_SHADOW,
  woven,
} from './notions';
import { night, quilt, rent, SKIES } from './void';

const LAYOUT = EVENT_LAYOUTS['loose-thread'];
const HEART = [480, 340] as const;
const HEARTH = [190, 148] as const;
const WHITE_WOOL = woven('#eafcff');
const KNIT = { across: 22, down: 15 };

/** The camp, a very long way up, through a hole in the night. */
function camp(): void {
  const hole = poly(range(30).map((i) => polar(190, 112, i % 2 ? 92 : 101, (i * TAU) / 30)));
  glow(190, 112, 240, EMBER, 0.45);
  stroke(hole, LINEN.base, 7);
  inside(hole, () => {
    wash(linear(0, 10, 0, 160, '#14102c', '#6a2440', '#f08a3c'));
    fill(oval(190, 230, 170, 82), '#2a1024');
    for (const [x, y] of [
      [122, 124],
      [148, 134],
      [236, 132],
      [262, 122],
    ])
      fill(`${oval(x, y - 6, 9)}M${x - 13} ${y + 34}q13 -68 26 0Z`, '#1a0a1c');
  });
  stroke(hole, INK, 2);
  for (const i of range(12))
    stitch(...polar(190, 112, 100, (i * TAU) / 12), ((i + 3) * TAU) / 12, 13);
}

function depths(): void {
  night(...HEART, '#2a2a8c');
  rent([700, 250, 730, 150, 800, 110, 860, -10], 48, SKIES.crypt);
  rent([-30, 270, 60, 290, 120, 380, 250, 390], 30, SKIES.rain);
  camp();
  for (const [i, x] of [40, 250, 700, 790, 980, 1180].entries())
    pin(x, 590, Math.sin(x) * 0.3, 130 + (i % 3) * 50, fogged(DYES[i], HAZE, 0.55));
  quilt(566, 480);
  glow(...HEART, 380, '#2fa4ff', 0.45);
  vignette(0.7);
  thread('M206 150C300 230 330 130 300 110C260 90 290 190 370 130C420 90 450 70 480 100', 5, AQUA);
  haze(480, 660, 360, INK, 0.9, 0.16);
  footShadow(LAYOUT.fighter);
}

function knitting(): void {
  wash(AQUA.shade);
  for (const i of range(19 * 30)) {
    const [x, y] = [((i % 19) - 9) * KNIT.across, 190 - Math.floor(i / 19) * KNIT.down];
    const out = Math.abs(x) / 200 + Math.abs(y) / 240;
    const look = out < 0.62 ? WHITE_WOOL : AQUA;
    const wool = fogged(look, '#1e2a90', Math.max(0, (y - x * 0.5) / 420));
    at(x, y, 0, 1, () =>
      both(() => {
        fill('M0 12Q-1 -4 10 -11Q13 4 0 12Z', wool.base);
        stroke('M0 12Q-1 -4 10 -11Q13 4 0 12Z', alpha(look.shade, out < 0.62 ? 0.35 : 0.8), 1.1);
      }),
    );
  }
}

function cheeks(): void {
  both(() => haze(74, 26, 30, ROSE.base, 0.7, 0.7));
}

/** The player's own soul, knitted, and running at its lower end. */
function soul(): void {
  const shape =
    'M-14 -232Q0 -246 14 -232L196 -14Q206 0 196 14L128 96L84 90L78 124L22 120L14 150L-76 156L-196 14Q-206 0 -196 -14Z';
  for (const [i, [x, y]] of [
    [-62, 150],
    [-34, 148],
    [-6, 146],
    [36, 118],
    [62, 118],
    [104, 90],
  ].entries())
    thread(`M${x - 8} ${y}c-10 ${34 + (i % 3) * 12} 26 ${34 + (i % 3) * 12} 16 0`, 7, AQUA);
  thread('M10 146c30 20 -30 26 0 44s-34 24 -4 42s-10 20 0 34', 8, AQUA);
  at(120, -96, 2.3, 1, () => needle(230, 9));
  rounded(shape, AQUA, 4, { ink: 6, detail: knitting });

  cheeks();
  both((side) => {
    button(44, -14, 25, woven('#1c1648'), 0.7);
    fill(oval(44 - side * 10, -26, 5), '#ffffff');
    thread('M24 -66Q48 -62 66 -46', 5, woven('#3448a8'));
  });
  thread('M-26 50q9 -12 17 -3t17 -1t18 3', 5, ROSE);
}

function wince(): void {
  inside(oval(0, -4, 92, 78), knitting);
  cheeks();
  both(() => thread('M66 -34L26 -14L66 4', 7, woven('#1c1648')));
  solid(oval(0, 48, 17, 20), woven('#5a1040'), 3);
}

function ball(x: number, y: number, r: number): void {
  at(x, y, 0, r / 60, () => {
    const detail = () => {
      for (const [turn, from] of [
        [0.3, -60],
        [1.9, -14],
        [-0.7, 14],
      ])
        at(0, 0, turn, 1, () =>
          repeat(from < -20 ? 14 : 5, (i) =>
            thread(`M-70 ${from + i * 9 - 14}q70 34 140 0`, 7, AQUA),
          ),
        );
      haze(-30, 50, 80, '#1e1260', 0.7);
    };
    solid(oval(0, 0, 60), AQUA, 4, { detail });
  });
}

function heap(): void {
  const roll = random(4);
  thread('M440 640C340 700 300 620 250 660S180 690 160 650', 7, AQUA);
  thread('M520 640C580 690 640 680 700 630', 7, AQUA);
  for (const i of range(26)) {
    const spread = 130 - i * 4.4;
    const look = fogged(AQUA, '#1e1260', 0.5 - i * 0.02);
    at(484 + roll(-0.6, 0.6) * spread, 664 - i * 2.6, roll(-0.3, 0.3), 1, () =>
      thread(oval(0, 0, roll(30, 58), roll(10, 18)), 7, look),
    );
  }
  ball(716, 610, 62);
}

function cradle(): void {
  const pegs = [
    [236, 440],
    [226, 560],
    [744, 430],
    [752, 552],
  ];
  thread(line([0, 2, 3, 1, 0].map((i) => pegs[i])), 4);
  thread('M236 440L490 580L744 430M226 560L490 420L752 552', 4);
  for (const [x, y] of pegs) solid(oval(x, y, 11), ROSE, 3);
}

function fire(): void {
  const tongue = mirrored('M0 -74C8 -50 34 -36 28 -14Q22 2 0 2');
  both(() => thread('M-28 8L26 -4', 8, BOXWOOD));
  solid(tongue, woven(EMBER), 1, { ink: 2.4 });
  at(0, 0, 0, 0.62, () => fill(tongue, FLAME));
}

export const LOOSE_THREAD = {
  ...scenePictures(
    'loose-thread',
    LAYOUT,
    {
      back: depths,
      fire: () => at(...HEARTH, 0, 1, fire),
      soul: () => at(...HEART, 0, 1, soul),
      wince: () => at(...HEART, 0, 1, wince),
      tangle: cradle,
      heap,
    },
    pooled([440, 280], LILAC, VOID_SHADOW, 640),
  ),
  ...emblemPictures('loose-thread-', {
    slack: () => spool(0, 44, 86, GILT),
    pull() {
      thread('M0 20C40 60 50 10 38 -30', 6, AQUA);
      ball(-8, -2, 36);
    },
    tug: () => at(0, 34, 0, 1.08, fire),
    tuck() {
      solid(diamond(0, 0, 38, 45), AQUA, 6, { ink: 5 });
      for (const x of [-14, 0, 14]) stitch(x, 0, 0, 14);
    },
  }),
};
