import { fill, haze, linear, radial } from '../kit/paint';
import { alpha, EMBER, FLAME } from '../kit/palette';
import { oval } from '../kit/paths';

const PURE = '#ffffff';

/** It has no long faint skirt, which would cost as much to draw as its heart. */
const GLOW_FALLOFF = [1, 0.7, 0.43, 0.21, 0.07, 0];

function flame(tip: string, body: string, core: string): void {
  fill(
    'M0 2C-16 -3 -13 -22 -4 -31Q2 -38 2 -50C15 -32 18 -3 0 2Z',
    linear(0, -50, 0, -14, tip, body),
  );
  fill('M0 1C-10 -3 -6 -18 0 -29C8 -18 10 -3 0 1Z', core);
  fill(oval(0, -6, 3.4, 6), alpha(PURE, 0.8));
}

export const AIR = {
  glow: () =>
    fill(oval(0, 0, 24), radial(0, 0, 24, ...GLOW_FALLOFF.map((each) => alpha(PURE, each)))),
  flame: () => flame('#e0302c', EMBER, FLAME),
  mote() {
    haze(0, 0, 8, PURE, 0.5);
    fill(oval(0, 0, 1.8), PURE);
  },
};
