import { FOLDED_HAND, RAISED_HAND } from '../../../renderer/modes/run/descent/stage/hand-poses';
import { bone, candle, skull } from '../kit/bones';
import { sheet } from '../kit/organ';
import { rays } from '../kit/ossuary';
import { at, both, fill, glow, haze, inside, lit, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, CYAN, dyed, EMBER, FLAME, GOLD, INK, MINT, tone } from '../kit/palette';
import { along, cubic, lancet, oval, polar, poly, random, range, TAU } from '../kit/paths';
import { cuffedHand, keyboard, shoulders } from '../map/organ-loft';
import { chandelier } from '../map/scenery';
import { foreSleeve } from '../stage/coat';
import { hand } from '../stage/hand';
import { curl, flameTuft, hair, tuft } from '../stage/mane';
import { cranium, eye, type Face, jaw } from '../stage/skull';

import { BLOOD, DAWN, finish, floor, MIDDLE, mound, nave, PEACE } from './nave';

function grave(): void {
  const stone = tone('#55608c', '#242448', '#ff9a8a', '#4fc8e8');
  glow(720, 640, 230, CYAN, 0.36, 0.3);
  at(626, 634, -0.1, 1, () => {
    solid(lancet(0, 0, 50, 150), stone, 14, { light: [1, 0.2], ink: 4.4, rim: 2.4 });
    stroke(lancet(0, -14, 38, 120), stone.shade, 2);
    stroke('M24 -126l-10 22l10 12l-6 18M-24 -42H24M-16 -30H16', stone.shade, 3);
    lit(CYAN, 10, () => {
      fill('M-3 -110L-21 -82L-4 -56L-8 -74L0 -84L-7 -94Z', CYAN);
      fill('M4 -106L22 -79L3 -52L-1 -71L7 -81L0 -91Z', '#c8faff');
    });
  });
  for (const [x, y, height] of [
    [566, 648, 30],
    [586, 658, 18],
    [676, 656, 14],
  ]) {
    candle(x, y, height, 5, CYAN, '#ffffff');
  }
}

function head(face: Face, gape: number): void {
  both(() => {
    for (const i of range(6)) {
      const angle = 0.35 - i * 0.32;
      const lock = face === 'burning' ? flameTuft : () => tuft(hair('#10263e', MINT));
      at(...polar(0, -22, 40, angle), angle, 0.9, lock);
    }
    if (face === 'burning') return;
    for (const i of range(4).reverse()) at(52 - i * 2, -34 + i * 29, i * 0.14 - 0.2, 1, curl);
  });
  at(0, gape, 0, 1, jaw);
  cranium(face);
}

/** The foe stands on the mound, and is added live. */
export function fallen(): void {
  nave(BLOOD);
  floor(BLOOD);
  chandelier(590, 130, 1, BLOOD.dark, 0.7);
  chandelier(1200, 96, 1.1, BLOOD.dark, 0.7);
  mound(BLOOD, 484);
  for (const x of [742, 770, 1096, 1128]) candle(x, 530 + (x % 7) * 3, 26 + (x % 5) * 6, 5);
  finish(BLOOD);
  grave();
}

export function outplayed(): void {
  nave(BLOOD);
  floor(BLOOD);
  mound(BLOOD, 490);
  at(MIDDLE + 10, 280, 0, 1.08, () => {
    shoulders();
    keyboard();
    both(() => {
      at(286, 170, -1.7, 0.9, foreSleeve);
      at(262, 0, 0.1, 0.92, () => cuffedHand(RAISED_HAND, -1.8));
    });
    at(0, -14, -0.08, 1.15, () => {
      head('burning', 10);
      both(() => at(37, 5, 0, 1.2, eye));
    });
  });
  finish(BLOOD);
  grave();
}

function brokenGlass(): void {
  const roll = random(14);
  const hole = poly(
    range(22).map((i) =>
      polar(
        MIDDLE,
        250,
        i % 2 ? roll(120, 170) : roll(150, 244),
        ((i + roll(-0.45, 0.45)) * TAU) / 22,
      ),
    ),
  );
  stroke(hole, DAWN.dark, 7);
  inside(hole, () => wash(radial(MIDDLE, 250, 230, '#ffffff', '#fff3c4', '#ffc56b')));
  rays(MIDDLE, 250, 700, '#fff3c4', 0.3, 17);
  for (const _ of range(34)) {
    at(...polar(MIDDLE, 270, roll(190, 400), roll(0, TAU)), roll(0, TAU), roll(0.4, 1.3), () =>
      solid('M0 -16L9 8L-7 12Z', dyed(roll() < 0.5 ? GOLD : '#ff9a5c'), 3, { ink: 1.6 }),
    );
  }
}

export function felled(): void {
  nave(DAWN, 0.16);
  brokenGlass();
  floor(DAWN);
  at(1090, 400, -0.42, 0.8, keyboard);
  mound(DAWN, 520);
  at(MIDDLE - 14, 500, -1.05, 1.5, () => {
    both(() => {
      for (const i of range(3).reverse()) at(52 - i * 2, -34 + i * 29, i * 0.14 - 0.2, 1, curl);
    });
    at(8, 6, -0.16, 1, jaw);
    cranium('cracked');
    both(() => {
      haze(38, 4, 40, INK, 1, 0.8);
      haze(38, 4, 40, INK, 1, 0.8);
    });
  });
  at(1230, 650, -0.1, 0.85, () => hand(FOLDED_HAND));
  at(650, 610, -0.35, [-0.9, 0.9], () => cuffedHand(RAISED_HAND, -1.8));
  bone([960, 690], [1060, 668], 9);
  skull(760, 672, 16, BONE, -0.5);
  for (const [x, y, angle] of [
    [620, 250, -0.5],
    [1170, 170, 0.6],
    [700, 110, 0.3],
  ]) {
    sheet(x, y, angle, 0.8);
  }
  glow(MIDDLE, 660, 160, EMBER, 0.25, 0.3);
  finish(DAWN);
}

function melody(curve: readonly number[]): void {
  for (const i of range(5)) at(0, i * 7, 0, 1, () => stroke(cubic(curve), alpha(FLAME, 0.55), 1.2));
  for (const i of range(8)) {
    const [x, y] = along(curve, 0.1 + i * 0.115);
    at(x, y + ((i * 11) % 28), -0.2, 1, () =>
      lit(GOLD, 8, () => {
        fill(oval(0, 0, 8, 6), '#fff3c4');
        stroke('M7 0V-28q4 10 12 12', '#fff3c4', 2.6);
      }),
    );
  }
}

function lilies(): void {
  const roll = random(23);
  for (const y of range(70)
    .map(() => roll(575, 700))
    .sort()) {
    const x = roll(520, 1280);
    if (Math.abs(x - MIDDLE) < 110) continue;
    at(x, y, roll(-0.3, 0.3), (y - 440) / 190, () => {
      stroke('M0 0Q-4 -14 0 -26M0 -4q10 -4 12 -14', '#1f9a78', 2.4);
      glow(0, -28, 30, MINT, 0.25);
      for (const i of range(5)) {
        at(0, -28, (i * TAU) / 5, 1, () =>
          solid('M0 0Q-7 -7 0 -13Q7 -7 0 0Z', dyed(x % 3 < 1 ? '#ffc4e2' : '#f0fff4'), 1, {
            ink: 1.4,
            rim: 0.5,
          }),
        );
      }
      fill(oval(0, -28, 2.6), GOLD);
    });
  }
}

export function spared(): void {
  nave(PEACE);
  floor(PEACE);
  mound(PEACE, 470);
  at(MIDDLE + 10, 240, 0, 1.08, () => {
    shoulders();
    keyboard();
    both(() => at(205, 52, 0, 1, () => cuffedHand()));
    at(0, -20, 0.14, 1.08, () => {
      head('calm', -14);
      both(() => lit(MINT, 8, () => stroke('M24 10Q37 -6 51 10', '#eafff6', 4)));
    });
  });
  melody([620, 420, 440, 300, 720, 200, 560, 30]);
  melody([1180, 420, 1330, 300, 1090, 190, 1250, 30]);
  glow(MIDDLE, 650, 220, GOLD, 0.4, 0.3);
  lilies();
  finish(PEACE);
}
