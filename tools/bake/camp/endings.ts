// What is on the tomb at each ending, about x = 0, and the grave beside it.
import { RAISED_HAND } from '../../../renderer/modes/run/descent/stage/hand-poses';
import { candle } from '../kit/bones';
import {
  at,
  atop,
  both,
  fill,
  glow,
  haze,
  inside,
  layer,
  linear,
  lit,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, CYAN, dyed, FLAME, GOLD, INK, MINT, tone } from '../kit/palette';
import { along, box, cubic, lancet, oval, random, range, TAU } from '../kit/paths';
import { cuffedHand, keyboard, shoulders } from '../map/organ-loft';
import { foreSleeve } from '../stage/coat';
import { mane } from '../stage/mane';
import { cranium, eye, type Face, jaw } from '../stage/skull';
import { LID_Y } from './hall';
import { LIGHTS } from './nave';

const CONSOLE_SCALE = 0.76;
/** From the bridge of his nose to the foot of his keyboard. */
const CONSOLE_DROP = 216;

export function grave(): void {
  const stone = tone('#55608c', '#242448', '#ff9a8a', '#4fc8e8');
  glow(40, 4, 150, CYAN, 0.4, 0.22);
  haze(0, 2, 90, INK, 1, 0.2);
  solid(lancet(0, -8, 46, 138), stone, 14, { light: [1, 0.2], ink: 4.4, rim: 2.4 });
  solid(box(-56, -12, 112, 14), stone, 4);
  stroke(lancet(0, -22, 35, 108), stone.shade, 2);
  stroke('M22 -122l-10 22l10 12l-6 18M-22 -44H22M-14 -33H14', stone.shade, 3);
  lit(CYAN, 10, () => {
    fill('M-3 -110L-21 -82L-4 -56L-8 -74L0 -84L-7 -94Z', CYAN);
    fill('M4 -106L22 -79L3 -52L-1 -71L7 -81L0 -91Z', '#c8faff');
  });
  candle(-62, 8, 30, 5, CYAN, '#ffffff');
  candle(-44, 14, 16, 5, CYAN, '#ffffff');
}

function head(face: Face, gape: number): void {
  mane(face);
  at(0, gape, 0, 1, jaw);
  cranium(face);
}

function atConsole(draw: () => void): void {
  haze(0, LID_Y + 2, 330, INK, 0.9, 0.06);
  at(0, LID_Y - CONSOLE_DROP * CONSOLE_SCALE, 0, CONSOLE_SCALE, () => {
    shoulders();
    keyboard();
    draw();
  });
}

export function outplayed(): void {
  atConsole(() => {
    both(() => at(280, 150, -1.66, 1, foreSleeve));
    at(0, -104, -0.06, 1.36, () => {
      head('burning', 10);
      both(() => at(37, 8, 0, 1.2, eye));
    });
    both(() => at(262, -50, 0.1, 0.9, () => cuffedHand(RAISED_HAND, -1.8)));
  });
}

/** The bone gives way under the victor's feet. */
function footing(): void {
  const cracks =
    'M14 240l16 15l-7 12l17 13l-3 17M30 255l22 2l10 12l20 3M36 238l26 4l12 -4l18 12' +
    'M-26 244l-24 3l-12 12l-20 5M-2 244l-5 16l8 10l-4 12';
  haze(0, 246, 104, LIGHTS.dawn.dark, 0.6, 0.46);
  at(0, 1.6, 0, 1, () => stroke(cracks, alpha(FLAME, 0.8), 2.4));
  stroke(cracks, INK, 2.8);
  for (const x of [-22, 30]) haze(x, 248, 44, INK, 1, 0.26);
}

/** His skull has rolled on to its cheek, in what is left of his mane. The victor is added live. */
export function felled(): void {
  const { fog, dark, air } = LIGHTS.dawn;
  haze(0, LID_Y + 3, 300, dark, 1, 0.07);
  layer(() => {
    inside(box(-340, 0, 680, LID_Y + 12), () => {
      // The mane has fallen flat, which leaves the victor's legs clear against the light.
      at(0, LID_Y + 8, 0, [1.7, 1.1], () => mane('calm'));
      at(0, LID_Y - 120, -0.24, 1.66, () => {
        cranium('cracked');
        both(() => {
          for (const _ of range(3)) haze(38, 6, 46, INK, 1, 0.72);
        });
      });
    });
    atop(() => {
      both(() => haze(190, 290, 170, air, 0.5));
      wash(linear(0, 290, 0, LID_Y + 10, alpha(fog, 0), alpha(fog, 0.08), alpha(dark, 0.3)));
      footing();
    });
  });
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
  for (const i of range(16)) {
    at((i % 2 ? 1 : -1) * roll(120, 262), LID_Y + 12, roll(-0.5, 0.5), roll(0.7, 1.15), () => {
      stroke('M0 0Q-4 -14 0 -26M0 -4q10 -4 12 -14', '#1f9a78', 2.4);
      const petal = dyed(i % 3 ? '#f0fff4' : '#ffc4e2');
      for (const k of range(5)) {
        at(0, -28, (k * TAU) / 5, 1, () =>
          solid('M0 0Q-7 -7 0 -13Q7 -7 0 0Z', petal, 1, { ink: 1.4, rim: 0.5 }),
        );
      }
      fill(oval(0, -28, 2.6), GOLD);
    });
  }
}

export function spared(): void {
  both(() => melody([220, 400, 330, 290, 170, 190, 270, 40]));
  atConsole(() => {
    both(() => at(205, 76, 0, 1, () => cuffedHand()));
    at(0, -96, 0.12, 1.36, () => {
      head('calm', -14);
      both(() => lit(MINT, 8, () => stroke('M24 10Q37 -6 51 10', '#eafff6', 4)));
    });
  });
  lilies();
}
