// Tall lancets of lit glass stand behind the foe, at the end of an arcade of tombs.
import { both, fill, glow, inside, radial, stroke } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { diamond, lancet, random, range } from '../kit/paths';
import type { Mood } from '../stage/mood';
import type { Scenery } from './chamber';
import { arcade, brickwork, censer } from './gallery';

/** Each one's middle, half its width, and its height above the sill. */
const LANCETS = [
  [0, 96, 400],
  [166, 54, 320],
  [282, 44, 264],
];
const SILL_Y = -190;

function windows({ light, glass, fog, deep }: Mood): void {
  const roll = random(4);
  for (const [x, w, h] of LANCETS) {
    const d = lancet(x, SILL_Y, w, h);
    stroke(d, deep, 20);
    stroke(d, mix(fog, glass, 0.4), 9);
    fill(d, radial(0, -370, 440, '#ffffff', light, mix(light, glass, 0.5), glass, fog));
    inside(d, () => {
      for (const i of range(216)) {
        const row = Math.floor(i / 9);
        const pane = diamond(x + ((i % 9) - 4) * 26 + (row % 2) * 13, SILL_Y - row * 19, 13, 19);
        fill(pane, alpha(glass, roll() ** 3 * 0.7));
        stroke(pane, alpha(fog, 0.45), 1.2);
      }
    });
    stroke(d, deep, 4);
  }
}

function backdrop(mood: Mood): void {
  brickwork(mood);
  both(() => windows(mood));
  both((side) => arcade(mood, 5 + side));
  glow(0, -350, 680, mood.glass, 0.3, 0.6);
}

export const APSE: Scenery = { backdrop, lamp: () => censer(-596, -300, 0.7) };
