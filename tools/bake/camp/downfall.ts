// The Organist gloating on the tomb, about x = 0, and the grave beside it.
import { RAISED_HAND } from '../../../renderer/modes/run/descent/organist/hand-poses';
import { candle } from '../kit/bones';
import { at, both, fill, glow, haze, lit, solid, stroke } from '../kit/paint';
import { CYAN, INK, tone } from '../kit/palette';
import { box, lancet } from '../kit/paths';
import { cuffedHand, keyboard, shoulders } from '../map/organ-loft';
import { foreSleeve } from '../stage/coat';
import { mane } from '../stage/mane';
import { cranium, eye, type Face, jaw } from '../stage/skull';
import { LID_Y } from './hall';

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
