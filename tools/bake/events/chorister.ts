import { EVENT_LAYOUTS } from '../../../renderer/modes/run/descent/event/event-layouts';
import { bone } from '../kit/bones';
import { at, both, fill, glow, haze, linear, lit, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, fogged, INK, LINING, tone, VIOLET } from '../kit/palette';
import { mirrored, oval, range, star, TAU } from '../kit/paths';
import { choir } from './choir-stalls';
import { hymnBook, looseLeaves } from './hymn-book';
import { casting, crack, pits, relit, rounded, sliver } from './modelling';
import { finger, footShadow, stub } from './props';
import { scenePictures } from './scene-pictures';

const MIDDLE = 430;
const WICK = [580, 382] as const;
const CANDLELIGHT = '#b784ff';
const SHADOW = '#3b3272';
const YOUNG_BONE = tone('#f3e4cc', '#6a5f9a', '#b5ffe6', '#e6b8ff');
const LINEN = tone('#e4def6', '#6f66ac', '#c8fff0', '#c9a8ff');
const LIT_FROM_RIGHT = { light: [1, -0.1] };

function candlelight(): void {
  wash(radial(...WICK, 430, alpha(SHADOW, 0), alpha(SHADOW, 0.08), alpha('#16123c', 0.85)));
  haze(...WICK, 170, CANDLELIGHT, 0.5);
}

function surplice(): void {
  rounded(mirrored('M0 390L60 390C100 440 136 520 150 600L0 600'), LINING, 10);
  const cloth = mirrored('M0 386L66 392C104 430 124 490 134 540Q70 566 0 562');
  const detail = () => {
    for (const x of [-96, -60, -22, 20, 58, 96]) {
      sliver([x * 0.4, 410, x * 0.7, 460, x, 510, x * 1.1, 570], 6, alpha(LINEN.shade, 0.55));
    }
    haze(0, 420, 130, SHADOW, 0.9, 0.45);
  };
  rounded(cloth, LINEN, 12, { ...LIT_FROM_RIGHT, detail });
}

function sleeve(d: string, hem: string, folds: readonly (readonly number[])[]): void {
  const detail = () => {
    for (const fold of folds) sliver(fold, 4, alpha(LINEN.shade, 0.6));
    stroke(hem, LINING.base, 20);
    stroke(hem, BRASS.base, 11, [0.1, 13]);
  };
  casting(7, () => rounded(d, LINEN, 8, { ...LIT_FROM_RIGHT, detail }));
}

function arms(): void {
  sleeve('M60 404C110 400 160 410 196 424L204 510C160 520 100 490 70 460Z', 'M194 420L202 514', [
    [90, 430, 120, 440, 150, 460, 180, 496],
  ]);
  bone([198, 440], [212, 404], 8, YOUNG_BONE);
  for (const i of range(4)) {
    finger(204 + i * 6, 404 + i * 2, -1.5 + i * 0.17, -0.45, 5.6 - i * 0.2, YOUNG_BONE);
  }
  stub(150, 478, 92, 15);
  haze(150, 392, 40, '#ffffff', 0.7);
  solid('M112 474Q150 486 188 474Q180 496 150 496Q120 496 112 474Z', BRASS, 4);
  sleeve(
    'M-76 408C-110 440 -100 490 -50 512C0 540 50 552 84 544L96 470C40 476 -10 456 -30 420Z',
    'M94 466L82 548',
    [
      [-70, 440, -50, 490, 10, 510, 70, 526],
      [-30, 450, 0, 480, 30, 488, 76, 492],
    ],
  );
  bone([94, 500], [122, 500], 9, YOUNG_BONE);
  for (const i of range(3)) finger(120, 492 + i * 8, 0.12, -0.4, 4.8, YOUNG_BONE);
}

function ruff(): void {
  for (const [y, across, deep, dim] of [
    [402, 104, 30, 0.3],
    [388, 96, 26, 0],
  ]) {
    const angles = range(26).map((i) => ((i + dim) * TAU) / 26);
    for (const angle of angles.sort((a, b) => Math.sin(a) - Math.sin(b))) {
      const [x, down] = [Math.cos(angle) * across, y + Math.sin(angle) * deep];
      const look = fogged(LINEN, SHADOW, dim);
      solid(`M0 ${y - 22}L${x - 11} ${down - 6}L${x + 11} ${down + 4}Z`, look, 3, {
        ink: 0.8,
        rim: 0.01,
      });
      solid(oval(x, down, 11, 15), look, 3, { ...LIT_FROM_RIGHT, ink: 2.4, rim: 1 });
      fill(oval(x, down + 1, 3, 9), LINEN.shade);
    }
  }
}

function eye(side: number): void {
  const socket =
    'M14 6C14 -14 22 -28 32 -30C52 -24 70 -10 70 12C68 34 52 40 38 39C22 38 14 26 14 6Z';
  lit(SHADOW, 6, () => stroke(socket, alpha(SHADOW, 0.6), 6));
  fill(socket, radial(42, 28, 52, '#6a3ad0', '#22104e', INK));
  stroke(socket, INK, 3);
  const x = 41 - side * 7;
  glow(x, 10, 30, CANDLELIGHT, 0.8);
  fill(oval(x, 10, 11, 13), '#e9dcff');
  fill(oval(x - side * 3, 11, 5.5, 7.5), '#4a22a8');
  fill(star(x + side * 6, 3, 8), '#ffffff');
  sliver([20, 28, 30, 39, 54, 39, 65, 24], 2, '#9fe9ff');
  sliver([14, -44, 30, -46, 54, -36, 70, -20], 3, SHADOW);
}

function head(): void {
  const jaw = mirrored('M0 50L46 50C46 84 30 104 0 106');
  rounded(jaw, YOUNG_BONE, 5, LIT_FROM_RIGHT);
  fill(oval(0, 76, 17, 19), radial(0, 92, 30, '#7a3ad0', '#22104e', INK));
  const skull = mirrored(
    'M0 -104C56 -104 94 -68 94 -16C94 10 86 22 86 36C82 54 60 56 46 60Q30 70 0 68',
  );
  const detail = () => {
    both(eye);
    fill(mirrored('M0 30C4 34 10 44 9 50Q4 54 0 49'), '#140a22');
    sliver([20, -92, 50, -88, 76, -66, 84, -34], 4, alpha('#ffffff', 0.8));
    crack(-66, -70, 0.5, 50);
    pits(50, [-90, -100, 90, -20]);
  };
  for (const x of [-26, -13, 13, 26, 0]) {
    if (x !== 13) solid(`M${x - 6} 60h12v14q-6 5 -12 0Z`, YOUNG_BONE, 2, { ink: 2.4, rim: 0.4 });
  }
  rounded(skull, YOUNG_BONE, 12, { ...LIT_FROM_RIGHT, ink: 5, rim: 2.2, detail });
  at(-30, -96, -0.32, 1, () => {
    solid(oval(0, -27, 8), BRASS, 3);
    rounded('M-52 12C-50 -34 50 -34 52 12Q0 -2 -52 12Z', LINING, 6, {
      detail: () =>
        stroke('M-52 7Q0 -7 52 7M0 -24V-2M-8 -22Q-26 -14 -28 2M8 -22Q26 -14 28 2', BRASS.base, 2),
    });
  });
}

function flame(): void {
  glow(0, -38, 135, VIOLET, 0.75);
  stroke(oval(0, -36, 62), alpha(CANDLELIGHT, 0.25), 1.5);
  const tongue =
    'M0 2C-30 -2 -26 -36 -10 -54C0 -66 -6 -82 6 -102C8 -76 28 -58 25 -28C23 -8 12 2 0 2Z';
  lit(CANDLELIGHT, 14, () => fill(tongue, linear(0, 0, 0, -100, '#6a4aff', '#b06aff', '#ff8fe0')));
  at(0, 0, 0, 0.66, () => fill(tongue, '#dcc4ff'));
  at(0, 0, 0, 0.4, () => fill(tongue, '#ffffff'));
  stroke('M0 5V-6', INK, 2.4);
}

function figure(): void {
  surplice();
  arms();
  casting(6, ruff);
}

export const CHORISTER = scenePictures('chorister', EVENT_LAYOUTS.chorister, {
  back() {
    choir(MIDDLE);
    glow(...WICK, 380, '#a84aff', 0.4);
    glow(500, 640, 460, VIOLET, 0.35, 0.25);
    haze(460, 690, 380, INK, 1, 0.16);
    footShadow(EVENT_LAYOUTS.chorister.fighter);
  },
  leaves: looseLeaves,
  body() {
    relit(() => at(MIDDLE, 0, 0, 1, figure), candlelight);
    relit(() => at(462, 0, 0, 1, hymnBook), candlelight);
  },
  head: () => relit(() => at(MIDDLE, 284, 0.07, 1, head), candlelight),
  flame: () => at(...WICK, 0, 1, flame),
});
