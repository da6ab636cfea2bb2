import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { vignette } from '../../kit/ossuary';
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../../kit/paint';
import { alpha, fogged, INK, STEEL } from '../../kit/palette';
import { box, mirrored, oval, random, range, star } from '../../kit/paths';
import { repeat, rounded, sliver, strung } from '../modelling';
import { footShadow, glint } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import {
  AQUA,
  button,
  DYES,
  GILT,
  HAZE,
  LILAC,
  LINEN,
  PLUM,
  pin,
  ROSE,
  SAGE,
  spool,
  thread,
  VOID,
  VOID_SHADOW,
} from './notions';
import { night, quilt, rent, SKIES } from './void';

const LAYOUT = EVENT_LAYOUTS['button-jar'];
const MIDDLE = 450;
const GLASS = mirrored(
  'M0 160L146 160L146 206C214 226 232 262 232 320L232 590Q232 656 160 660L0 664',
);

function shelf(): void {
  const roll = random(3);
  night(MIDDLE, 300);
  rent([20, 260, 60, 150, 150, 130, 230, 10], 48, SKIES.shadows);
  rent([660, 20, 760, 60, 800, 160, 960, 190], 44, SKIES.road);
  for (const [i, [x, size]] of [
    [170, 110],
    [750, 160],
    [56, 190],
    [900, 120],
    [1060, 260],
    [1240, 180],
  ].entries())
    spool(x, 570, size, fogged(DYES[i], HAZE, 0.6), fogged(DYES[5], HAZE, 0.65));
  quilt(552, MIDDLE);
  vignette(0.75);
  haze(MIDDLE, 660, 380, INK, 1, 0.16);
  for (const i of range(16))
    button(
      roll(190, 900),
      roll(640, 706),
      roll(14, 24),
      fogged(DYES[i % 6], VOID, 0.3),
      roll(-0.2, 0.2),
      0.45,
    );
  footShadow(LAYOUT.fighter);
}

function zip(): void {
  const frown = [-92, 512, -40, 470, 40, 476, 96, 498];
  thread('M-92 512C-40 470 40 476 96 498', 30, PLUM);
  strung(frown, 19, (x, y, heading, t) =>
    at(x, y, heading, 1, () =>
      solid(box(-3.5, Math.round(t * 18) % 2 ? -10 : -3, 7, 13), GILT, 1, { ink: 2, rim: 0.4 }),
    ),
  );
  at(98, 498, -0.2, 1, () => {
    solid('M-9 -9H9L13 50Q0 58 -13 50Z', GILT, 3);
    fill(oval(0, 38, 5, 8), INK);
  });
}

function jar(): void {
  const roll = random(11);
  fill(GLASS, alpha('#5a48b8', 0.55));
  inside(GLASS, () => {
    fill(box(-240, 270, 480, 400), VOID);
    for (const i of range(154)) {
      const row = Math.floor(i / 11);
      const [x, y] = [(i % 11) * 46 - 230 + roll(-14, 14), 660 - row * 31 + roll(-10, 10)];
      const look = row > 11 && i % 2 ? GILT : DYES[Math.floor(roll(0, 6))];
      button(
        x,
        y,
        roll(19, 30),
        fogged(look, '#1e1260', row > 11 ? 0 : roll(0.15, 0.55)),
        roll(0, 3),
        roll(0.65, 1),
      );
    }
    wash(radial(0, 410, 230, alpha(VOID, 0.8), alpha(VOID, 0.55), alpha(VOID, 0)));
    wash(
      linear(
        -232,
        0,
        232,
        0,
        ...[0.5, 0.05, 0, 0, 0, 0.1, 0.45].map((sheen) => alpha(LILAC, sheen)),
      ),
    );
    both(() => {
      button(76, 366, 66, LINEN);
      fill(oval(76, 366, 44), '#fffaf0');
    });
    zip();
    sliver([-150, 232, -214, 270, -204, 420, -200, 600], 11, alpha('#ffffff', 0.7));
    sliver([196, 300, 208, 380, 206, 500, 196, 610], 5, alpha('#ffffff', 0.5));
    stroke('M-200 630Q0 668 200 630', alpha('#ffffff', 0.35), 5);
    stroke(GLASS, alpha(LILAC, 0.85), 13);
  });
  stroke(GLASS, INK, 4.4);
  for (const y of [156, 176])
    solid(`M-154 ${y}h308q9 8 0 16h-308q-9 -8 0 -16Z`, fogged(LINEN, PLUM.base, 0.4), 3);
  thread('M-146 200Q0 216 150 200', 5);
}

function safetyPin(): void {
  thread('M22 14L128 -16a11 11 0 1 1 4 18L26 30', 5, STEEL);
  solid('M40 4L14 8Q2 24 18 36L46 30L34 20Z', STEEL, 3);
}

function lid(): void {
  for (const [i, x] of [-104, -62, -14, 40, 92].entries())
    pin(x, 96 + Math.abs(x) * 0.2, x / 150, 66 + (i % 2) * 12, [SAGE, GILT, LINEN, AQUA, GILT][i]);
  const quarters = () =>
    both(() => stroke('M0 70Q50 84 58 150M0 70Q110 76 122 150', GILT.base, 2.4));
  rounded(mirrored('M0 70C90 66 152 100 150 150L0 150'), ROSE, 11, { detail: quarters });
  const ridges = () =>
    repeat(27, (i) => stroke(`M${Math.sin((i - 13) / 9) * 160} 146v40`, GILT.shade, 2));
  rounded('M-164 140Q0 150 164 140V180Q0 194 -164 180Z', GILT, 5, { detail: ridges });
}

function priceTag(): void {
  solid('M-12 -8H12L34 16V104H-34V16Z', LINEN, 5, {
    detail: () => stroke('M-27 20V97H27V20', ROSE.base, 2, [5, 5]),
  });
  fill(oval(0, 6, 5), INK);
  solid(star(0, 58, 24, 30), GILT, 2);
}

const centred = (draw: () => void) => () => at(MIDDLE, 0, 0, 1, draw);

export const BUTTON_JAR = {
  ...scenePictures(
    'button-jar',
    LAYOUT,
    {
      back() {
        shelf();
        glow(MIDDLE, 240, 300, '#ffc45a', 0.3);
      },
      bright() {
        for (const [x, y, r] of [
          [400, 126, 32],
          [470, 110, 36],
        ])
          button(x, y, r, GILT, x);
        glint(432, 86, 14);
        glint(516, 140, 12);
      },
      jar: centred(jar),
      eyes: centred(() =>
        both((side) => {
          solid(oval(72, 370, 28), fogged(PLUM, INK, 0.55), 4);
          stroke('M64 362l16 16m0 -16l-16 16', GILT.base, 3.4);
          fill(oval(72 - side * 14, 356, 6), '#ffffff');
        }),
      ),
      brows: centred(() => both(() => at(0, 296, 0, 1, safetyPin))),
      lid: centred(lid),
      tag() {
        thread('M602 202Q672 210 690 280', 3);
        at(690, 276, -0.15, 1, priceTag);
      },
      pairs() {
        for (const [i, look] of [ROSE, SAGE, GILT].entries()) {
          for (const x of [146, 198]) button(x + (i % 2) * 8, 240 + i * 92, 25, look, i);
          thread(`M${146 + (i % 2) * 8} ${240 + i * 92}q26 -22 52 0`, 2.4, LINEN);
        }
      },
    },
    pooled([420, 240], LILAC, VOID_SHADOW, 600),
  ),
  ...emblemPictures('button-jar-', {
    handful() {
      button(-14, 12, 30, GILT);
      button(18, -14, 27, GILT, 1);
      glint(-24, -26, 12);
    },
    pair() {
      pin(-16, 44, 0.4, 84, ROSE);
      both(() => button(23, 6, 23, SAGE));
    },
    buy: () => at(-18, -36, -0.45, 0.72, priceTag),
  }),
};
