// The Playground's rest: under a blanket, between the paws of a bear who is keeping watch, asleep.
import { casting, pits, relit, rounded, sliver } from '../events/modelling';
import { at, both, fill, haze, inside, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK, MINT } from '../kit/palette';
import { box, cubic, mirrored, oval, range, star } from '../kit/paths';
import { bigWheel, railings, sky, terraces, yard } from '../map/playground/sunset';
import {
  ball,
  block,
  CHERRY,
  CREAM,
  fairyLights,
  MUSTARD,
  NAVY,
  NIGHT,
  PINE,
  PLUSH,
  paintAt,
  rod,
  TEAL,
  teddy,
} from '../map/playground/toys';
import { anvilLight, bedding } from './furniture';
import { FIRE, firelight } from './ghost-fire';
import { type Haven, hearthSide } from './hearth-side';

const FUR = fogged(PLUSH, NIGHT, 0.2);
const FELT = fogged(CREAM, PLUSH.base, 0.4);
const FROM_BELOW = { light: [0, 1] };

function furry(d: string, depth: number, detail?: () => void): void {
  const nap = () => {
    pits(700, [-260, -120, 260, 520]);
    detail?.();
  };
  casting(8, () => rounded(d, FUR, depth, { ...FROM_BELOW, detail: nap }));
}

function bearFace(): void {
  stroke('M0 -104V-10', alpha(INK, 0.6), 2.4, [7, 6]);
  both(() => {
    sliver([28, -12, 40, 8, 64, 8, 78, -14], 4.4, INK);
    haze(80, 30, 40, CHERRY.base, 0.5);
  });
  rounded(oval(0, 46, 54, 42), FELT, 5, FROM_BELOW);
  solid('M-20 22Q0 12 20 22Q18 40 0 44Q-18 40 -20 22Z', fogged(NAVY, INK, 0.7), 3);
  stroke('M0 44V58M-24 58Q-12 72 0 58Q12 72 24 58', INK, 3.4);
}

function nightcap(): void {
  const cap = 'M-84 -70Q-40 -150 50 -128Q150 -100 172 -6Q130 -60 92 -64Z';
  const bands = () => {
    for (const i of range(5)) stroke(`M${-40 + i * 50} -160l${-50 + i * 4} 150`, CREAM.base, 17);
  };
  rounded(cap, TEAL, 7, { detail: bands });
  rounded('M-96 -62Q0 -104 100 -58L102 -80Q0 -124 -92 -84Z', CREAM, 4);
  rounded(oval(174, 6, 19), CREAM, 5);
}

function bear(): void {
  furry(mirrored('M0 230C120 220 170 340 164 440Q150 520 0 520'), 16, () => {
    fill(oval(0, 410, 100, 110), alpha(INK, 0.45));
  });
  both(() => {
    furry('M90 250C170 240 240 320 236 390C226 430 170 430 156 390Q140 330 96 310Z', 10);
    furry(oval(176, 474, 58, 54), 8, () => rounded(oval(178, 484, 30, 27), FELT, 3, { ink: 2 }));
    solid('M0 284L66 258Q78 286 64 316Z', CHERRY, 5);
  });
  solid(oval(0, 286, 15), CHERRY, 4);
  at(0, 176, -0.12, 0.92, () => {
    both(() => furry(oval(98, -76, 42), 6, () => fill(oval(100, -76, 22), FELT.shade)));
    furry(oval(0, 0, 124, 104), 12, bearFace);
    nightcap();
  });
}

function blanket(): void {
  const hem = [0, 20, 180, 60, 400, 130, 540, 560];
  const cloth = `${cubic(hem)}L660 600V-10H0Z`;
  casting(18, () => solid(cloth, fogged(TEAL, NIGHT, 0.5), 10, { ink: 6 }));
  inside(cloth, () => {
    for (const i of range(12)) {
      stroke(
        `M${i * 60} -20Q${i * 60 + 150} 200 ${i * 60 + 170} 620`,
        alpha(CHERRY.shade, 0.45),
        20,
      );
      stroke(
        `M0 ${i * 60 - 40}Q400 ${i * 60 - 20} 660 ${i * 60 - 130}`,
        alpha(CREAM.base, 0.1),
        16,
      );
    }
    for (const i of range(4))
      sliver(
        [60 + i * 120, -20, 300 + i * 80, 60, 480 + i * 40, 240, 560 + i * 30, 600],
        15,
        alpha(NIGHT, 0.55),
      );
    stroke(cubic(hem), fogged(CREAM, NIGHT, 0.4).base, 22, [0.1, 20]);
  });
  fairyLights([20, 26, 200, 110, 420, 170, 520, 470], 13, 4.6);
}

function back(): void {
  sky(640, 470);
  bigWheel(330, 320, 110, '#5c1030');
  terraces(462, 20, '#4c0c30', 8);
  yard(478, 640);
  railings(482, 44, '#220618');
  wash(alpha(NIGHT, 0.22));
  relit(
    () => at(FIRE[0], 0, 0, 1, bear),
    () => haze(FIRE[0], 470, 300, '#1fd5a0', 0.35),
  );
  at(640, 0, 0, 1, () => both(blanket));
  block(70, 580, 58, 0, 0, 0.3);
  block(84, 522, 50, 2, 0.12, 0.3);
  ball(1200, 576, 36, fogged(CHERRY, NIGHT, 0.3), fogged(CREAM, NIGHT, 0.3));
  hearthSide();
}

/** A cradle that somebody has grown out of. */
function cradle(): void {
  rounded('M132 540V380Q160 322 188 380V540Z', TEAL, 7);
  fill(star(160, 386, 15), MUSTARD.base);
  for (const i of range(8)) rod(`M${206 + i * 33} 380V470`, fogged(CREAM, NIGHT, 0.4), 8);
  rod('M186 378H452', TEAL, 11);
  rounded(box(150, 460, 300, 76), TEAL, 6);
  rounded('M118 526Q300 570 482 526L478 548Q300 596 122 548Z', PINE, 5);
  bedding(NAVY);
  at(226, 452, -0.3, 0.72, teddy);
}

/** A cobbler's bench for toys, whose pegs have all been hammered home. */
function pegBench(): void {
  for (const [i, x] of [912, 950, 994, 1032].entries())
    rounded(box(x - 12, 420, 24, 60 + (i % 2) * 30), paintAt(i), 6, { light: [-1, 0] });
  rounded(box(856, 402, 232, 36), PINE, 7, {
    detail: () => sliver([860, 420, 920, 412, 1000, 430, 1090, 418], 2, PINE.shade),
  });
  at(972, 0, 0, 1, () =>
    both(() => {
      rounded('M96 570V390Q118 356 140 390V570Z', CHERRY, 8);
      for (const y of [420, 520]) solid(oval(118, y, 9), MUSTARD, 3);
    }),
  );
  casting(5, () =>
    at(1030, 545, 1.72, 1, () => {
      rod('M0 0V126', PINE, 12);
      rounded(box(-27, -25, 54, 50), MUSTARD, 7, {
        detail: () => stroke('M-17 -26v52M17 -26v52', CHERRY.base, 6),
      });
    }),
  );
}

function crayons(): void {
  for (const [i, angle] of [0.2, -0.2, 2.95].entries())
    at(0, 6, angle, 1, () => solid('M-62 -8H48L66 0L48 8H-62Z', paintAt(i), 4));
  for (const [i, x] of [-80, 76, -42, 38, -2].entries())
    block(x, 32 - (x * x) / 380, 31, i, x / 300, 0.15);
}

export const BLANKET_FORT: Haven = {
  back,
  bed: () => relit(cradle, firelight),
  anvil() {
    relit(pegBench, firelight);
    anvilLight();
  },
  hearth: () => relit(crayons, () => wash(radial(0, -24, 90, alpha(MINT, 0.7), alpha(MINT, 0)))),
};
