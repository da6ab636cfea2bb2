import { EVENT_LAYOUTS } from '../../../../renderer/modes/run/descent/event/event-layouts';
import { vignette } from '../../kit/ossuary';
import { at, fill, glow, haze, inside, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, fogged } from '../../kit/palette';
import { box, oval, polar, random, range, TAU, tube } from '../../kit/paths';
import { rounded, sliver, strung } from '../modelling';
import { footShadow } from '../props';
import { emblemPictures, pooled, scenePictures } from '../scene-pictures';
import {
  BOXWOOD,
  GILT,
  HAZE,
  LILAC,
  LINEN,
  needle,
  ROSE,
  SAGE,
  stitch,
  thread,
  VOID,
  VOID_SHADOW,
  weave,
  woven,
} from './notions';
import { swordsmanBody, swordsmanHead, teapot } from './swordsman';
import { night, quilt, SKIES } from './void';

const LAYOUT = EVENT_LAYOUTS.patch;
const MIDDLE = 450;
const PANE = box(206, 96, 488, 456);
const CEDAR = woven('#9c3c3c');
const PETAL = woven('#ffc0dc');

function blossom(x: number, y: number, r: number, look = PETAL): void {
  for (const i of range(5))
    solid(oval(...polar(x, y, r * 0.58, x + (i * TAU) / 5), r * 0.48), look, r / 8, {
      ink: r / 9,
      rim: 0.5,
    });
  fill(oval(x, y, r * 0.24), ROSE.base);
}

function otherWorld(): void {
  const roll = random(6);
  wash(linear(0, 90, 0, 470, ...SKIES.rain));
  fill(oval(MIDDLE, 250, 150), alpha('#fff8f0', 0.75));
  fill('M400 470L586 226H626L800 470Z', '#5c80b8');
  fill('M556 266L586 226H626L656 268L630 258L614 280L596 258L576 276Z', '#f0f4ff');
  haze(560, 420, 300, '#e4f0ff', 0.9, 0.3);
  fill('M200 400Q300 340 420 430Q560 380 700 420V560H200Z', '#3c5c98');
  for (const i of range(4)) {
    const [y, half] = [384 - i * 34, 44 - i * 7];
    fill(
      `M${258 - half} ${y - 20}q${half * 0.7} -2 ${half} -20q${half * 0.3} 18 ${half} 20l${-half * 0.45} 6v22h${-half * 1.1}v-22Z`,
      '#2c447c',
    );
  }
  for (const branch of [
    [200, 210, 260, 190, 280, 130, 400, 116],
    [700, 170, 650, 170, 620, 120, 540, 120],
  ]) {
    fill(
      tube(branch, (t) => 9 - t * 7),
      '#2a1838',
    );
    strung(branch, 12, (x, y) => blossom(x + roll(-12, 12), y + roll(-24, 24), roll(9, 16)));
  }
}

/** The window is let into a square of cloth, which is sewn on to the night. */
function patchedNight(): void {
  night(MIDDLE, 300);
  quilt(590, MIDDLE);
  glow(MIDDLE, 320, 520, '#6c9cd0', 0.4);
  at(MIDDLE, 316, -0.035, 1, () => {
    const cloth = fogged(LINEN, HAZE, 0.5);
    rounded(box(-322, -282, 644, 570), cloth, 8, {
      detail: () => weave([-322, -282, 322, 290], alpha(VOID, 0.14)),
    });
    for (const i of range(13)) stitch(i * 50 - 300, -282, 0, 18);
    for (const x of [-322, 322])
      for (const i of range(11)) stitch(x, i * 50 - 246, Math.PI / 2, 18);
  });
  vignette(0.7);
  inside(PANE, otherWorld);
  // The rain has been coming in.
  fill(oval(470, 668, 230, 26), alpha('#8cb8f0', 0.45));
  for (const x of [330, 470, 600]) {
    stroke(oval(x, 668, 40, 7) + oval(x, 668, 18, 3), alpha('#e4f0ff', 0.7), 1.4);
    stroke(`M${x} 590V660`, '#c4e0ff', 2.4, [10, 14]);
  }
  footShadow(LAYOUT.fighter);
}

function cup(): void {
  for (const x of [-8, 9])
    sliver([x, -46, x - 22, -74, x + 22, -88, x - 2, -124], 4, alpha('#ffffff', 0.75));
  solid(oval(0, 0, 42, 8), CEDAR, 2);
  rounded('M-30 -42H30C30 -14 20 -2 0 -2C-20 -2 -30 -14 -30 -42Z', LINEN, 5, {
    detail: () => blossom(0, -20, 11, ROSE),
  });
  solid(oval(0, -42, 30, 7), SAGE, 1, { ink: 2.6 });
}

function rolledBlind(y: number): void {
  rounded(box(196, y, 508, 28), BOXWOOD, 5, {
    detail: () => stroke(`M196 ${y + 9}h508m0 9h-508`, BOXWOOD.shade, 1.4),
  });
  for (const x of [290, 610]) thread(`M${x} ${y - 2}v32`, 7, ROSE);
}

function frame(): void {
  for (const x of [188, 688]) rounded(box(x, 80, 24, 480), CEDAR, 5);
  rolledBlind(86);
  rounded('M166 52Q450 76 734 52L724 86Q450 98 176 86Z', CEDAR, 6);
  rounded('M196 540H704L736 566H164Z', BOXWOOD, 4);
  rounded(box(164, 566, 572, 24), CEDAR, 5);
  at(626, 554, 0, 0.85, cup);
}

export const PATCH = {
  ...scenePictures(
    'patch',
    LAYOUT,
    {
      back: patchedNight,
      rain() {
        const roll = random(2);
        for (const _ of range(70))
          stroke(`M${roll(226, 686)} ${roll(110, 470)}l-9 40`, alpha('#ffffff', 0.6), 1.4);
      },
      body: () => at(MIDDLE, 0, 0, 1, swordsmanBody),
      head: () => at(MIDDLE, 0, 0, 1, swordsmanHead),
      blind() {
        for (const i of range(15))
          solid(box(208, 94 + i * 12, 484, 12), BOXWOOD, 3, { ink: 1.6, rim: 0.5 });
        rolledBlind(268);
        for (const i of range(9)) stitch(250 + i * 50, 266, 0, 13);
      },
      sill: frame,
      cup: () => at(280, 548, 0, 1, cup),
      petals: () =>
        strung([350, 170, 120, 190, 300, 380, 104, 470], 8, (x, y, _heading, t) =>
          blossom(x + Math.sin(t * 40) * 18, y, 9 + t * 11),
        ),
    },
    pooled([430, 300], LILAC, VOID_SHADOW, 520),
  ),
  ...emblemPictures('patch-', {
    climb: () => blossom(0, 0, 42),
    hem() {
      thread('M-26 26C-60 -10 -10 -50 0 -10S50 40 40 10', 4, GILT);
      at(0, 0, -0.8, 1, () => needle(116, 6));
    },
    tea: () => at(10, 14, 0, 0.84, teapot),
    deposit: () => at(0, 36, 0, 1.05, () => inside(box(-50, -80, 100, 100), cup)),
  }),
};
