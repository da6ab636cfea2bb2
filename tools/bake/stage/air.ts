import { fill, haze, linear } from '../kit/paint';
import { alpha, EMBER, FLAME, MINT } from '../kit/palette';
import { oval, random, range } from '../kit/paths';

const PURE = '#ffffff';

function flame(tip: string, body: string, core: string): void {
  fill(
    'M0 2C-16 -3 -13 -22 -4 -31Q2 -38 2 -50C15 -32 18 -3 0 2Z',
    linear(0, -50, 0, -14, tip, body),
  );
  fill('M0 1C-10 -3 -6 -18 0 -29C8 -18 10 -3 0 1Z', core);
  fill(oval(0, -6, 3.4, 6), alpha(PURE, 0.8));
}

export const AIR = {
  glow: () => haze(0, 0, 31, PURE),
  mist() {
    const roll = random(8);
    for (const _ of range(22))
      haze(roll(-70, 70), roll(-12, 12), roll(30, 58), PURE, 0.2, roll(0.14, 0.36));
  },
  flame: () => flame('#e0302c', EMBER, FLAME),
  ghostFlame: () => flame('#2a8ae8', '#2fd8b0', MINT),
  mote() {
    haze(0, 0, 8, PURE, 0.5);
    fill(oval(0, 0, 1.8), PURE);
  },
};
