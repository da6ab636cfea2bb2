import { REST_LAYOUT } from '../../../renderer/modes/run/descent/rest/rest-layout';
import { casting, crack, pits, relit, rounded, sliver, strung } from '../events/modelling';
import {
  candles,
  chain,
  finger,
  flagstones,
  footShadow,
  foreground,
  IRON,
  niches,
  pillar,
} from '../events/props';
import { dust, mist, rays, roseWindow, vault, vignette } from '../kit/ossuary';
import { at, both, fill, glow, haze, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, DEEP, fogged, INK, MINT, mix, OLD_BONE, STONE, tone } from '../kit/palette';
import { box, lancet, mirrored, oval, range } from '../kit/paths';
import { FIRE } from './ghost-fire';

const MARBLE = tone('#5f93a0', '#1a2c50', '#ffe6b0', '#b5ffe6');
const PALE = tone('#d6ecd8', '#4a6a88', '#ffe6b0', '#f0fff4');
const FROM_BELOW = { light: [0, 1] };

function wing(): void {
  const arm = [70, 230, 130, 60, 300, 30, 420, 130];
  for (const [length, dark, count] of [
    [250, 0.55, 17],
    [165, 0.35, 16],
    [96, 0.15, 18],
    [46, 0, 22],
  ]) {
    const plume = (x: number, y: number, _heading: number, along: number) => {
      const t = 1 - along;
      const l = length * (0.7 + t * 0.35);
      const vane = `M0 -11C${l * 0.4} -22 ${l * 0.85} -20 ${l} 2C${l * 0.8} 18 ${l * 0.3} 18 0 11Z`;
      const detail = () => {
        wash(linear(0, 0, l, 0, alpha(DEEP, dark * 1.5), alpha(DEEP, 0)));
        stroke(`M0 0L${l * 0.92} 1`, alpha(MINT, 0.4), 1.2);
      };
      const look = fogged({ ...MARBLE, rim: MINT }, '#0e2c48', dark);
      at(x, y, 1.72 - t * 0.72, 1, () =>
        solid(vane, look, 8, { ...FROM_BELOW, ink: 2.6, rim: 1.1, detail }),
      );
    };
    const fromTip = [6, 7, 4, 5, 2, 3, 0, 1].map((i) => arm[i]);
    strung(fromTip, count, plume);
  }
}

function face(): void {
  const skull = mirrored(
    'M0 -48C28 -48 44 -28 44 -4C44 8 40 14 41 22C38 32 28 32 25 38L21 56Q10 64 0 64',
  );
  const detail = () => {
    both(() => {
      fill('M7 4C10 -10 30 -12 36 0C38 16 26 22 17 20Q7 18 7 4Z', '#14243e');
      sliver([11, 5, 16, 14, 28, 14, 33, 4], 1.8, MINT);
      sliver([22, 36, 26, 28, 34, 30, 42, 22], 2, alpha(INK, 0.5));
    });
    fill(mirrored('M0 18L6 31L0 30'), '#14243e');
    stroke('M-22 41Q0 52 22 41M-15 39V50M-7 41V53M0 42V54M7 41V53M15 39V50', '#14243e', 1.5);
    wash(linear(0, -48, 0, 6, alpha(DEEP, 0.9), alpha(DEEP, 0)));
  };
  rounded(skull, PALE, 4, { ...FROM_BELOW, detail });
}

/** A stone angel, asleep, who keeps the draught off the fire. */
function angel(): void {
  casting(16, () => both(wing));
  const folds = () => {
    both(() => {
      for (const i of range(4))
        sliver(
          [14 + i * 22, 220, 10 + i * 26, 320, 24 + i * 28, 400, 20 + i * 40, 520],
          7,
          alpha(DEEP, 0.6),
        );
    });
    pits(140, [-150, 180, 150, 500]);
  };
  rounded(
    mirrored('M0 170L60 184C110 200 112 260 116 320C120 400 140 460 166 510L0 520'),
    fogged(MARBLE, DEEP, 0.68),
    10,
    { detail: folds },
  );
  both(() => {
    const sleeve = 'M70 196C120 204 150 270 168 318L172 420C130 410 92 360 84 300Z';
    const detail = () => sliver([96, 220, 110, 290, 130, 340, 160, 400], 6, alpha(DEEP, 0.55));
    casting(8, () => rounded(sleeve, MARBLE, 9, { detail }));
    solid(
      'M160 312C178 330 180 400 170 420C146 390 142 330 160 312Z',
      { ...MARBLE, base: INK, shade: MARBLE.base },
      4,
    );
    for (const i of range(4)) finger(160, 340 + i * 7, 3.2 - i * 0.26, -0.34, 7.4 - i * 0.3, PALE);
  });
  at(0, 152, 0.14, 1, () => {
    const hood = mirrored('M0 -92C44 -80 72 -36 72 14C74 44 86 56 84 66C54 90 20 92 0 104');
    casting(8, () => rounded(hood, MARBLE, 9, { detail: () => crack(-30, -80, 1.9, 50) }));
    fill(mirrored('M0 -62C34 -50 54 -20 54 16C52 54 24 74 0 84'), '#08101f');
    at(0, 6, 0, 1, face);
  });
}

function lamp(x: number, y: number): void {
  chain([x, -10], [x, y - 34], 5, IRON);
  glow(x, y, 130, '#ff9a3c', 0.5);
  fill(lancet(x, y + 22, 17, 58), linear(0, y + 22, 0, y - 30, '#fff3d6', '#ffb347', '#c2502a'));
  stroke(
    `${lancet(x, y + 22, 17, 58)}M${x - 6} ${y - 28}v50m12 0v-50`,
    mix(BRASS.shade, INK, 0.6),
    3,
  );
  solid(`M${x - 22} ${y + 22}h44l-22 18Z`, BRASS, 3);
}

function apse(): void {
  vault(FIRE[0], 330);
  niches(-10, 7, 17, '#0d3448');
  wash(alpha(DEEP, 0.35));
  const recess = lancet(FIRE[0], 500, 270, 640);
  fill(recess, '#0a1c30');
  stroke(recess, INK, 36);
  stroke(recess, STONE.base, 28);
  roseWindow(FIRE[0], 140, 160, '#ffd98a', '#c2702a');
  rays(FIRE[0], 140, 620, '#ffd98a', 0.2);
  flagstones(FIRE[0], 360, 492, '#1f5060');
  for (const i of range(2)) solid(box(420 - i * 26, 478 + i * 16, 460 + i * 52, 17), STONE, 4);
}

export function chapel(): void {
  const [x, y] = FIRE;
  apse();
  relit(
    () => at(x, 0, 0, 1, angel),
    () => haze(x, y - 130, 360, '#3fe8b0', 0.25),
  );
  haze(x, 520, 240, DEEP, 0.8, 0.3);
  for (const side of [26, 1254]) pillar(side, 600, 46, fogged(OLD_BONE, DEEP, 0.68));
  for (const side of [110, 1170]) mist(side, 520, 300, 0.6);
  glow(x, y + 20, 560, '#1fd5a0', 0.6, 0.24);
  vignette(0.85);
  lamp(130, 250);
  lamp(1160, 230);
  for (const side of [300, 970]) haze(side, 566, 250, INK, 1, 0.16);
  fill(oval(x, y + 18, 104, 28), alpha(INK, 0.6));
  candles(84, 590, 7, '#ff9a3c');
  candles(1196, 596, 7, '#ff9a3c');
  foreground('#3f9c94', (across) => 775 - 125 * ((across - 640) / 640) ** 4);
  dust(70, MINT);
  footShadow(REST_LAYOUT.fighter);
}
