import { at, both, fill, glow, inside, linear, solid, stroke } from '../kit/paint';
import { alpha, BONE, INK, mix } from '../kit/palette';
import { box, lancet, oval, polar, poly, random, range, TAU } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { deathsHead } from '../relics/parts';
import { dove, mendedHeart, starburst, sword, talkingSkull } from './emblems';

const [HALF_WIDTH, HEIGHT] = [68, 264];
const EMBLEM_Y = 88;
const RAYS = 14;
const RINGS = [0, 34, 62, 100, 180];

function glaze(colour: string): void {
  const roll = random(7);
  for (const ring of range(RINGS.length - 1))
    for (const ray of range(RAYS)) {
      const corner = (out: number, round: number) =>
        polar(0, EMBLEM_Y, RINGS[ring + out], ((ray + round + ring / 2) / RAYS) * TAU);
      const pane = poly([corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)]);
      fill(pane, mix(colour, '#140a38', 0.12 + ring * 0.13 + roll(0, 0.3)));
      stroke(pane, alpha(INK, 0.75), 1.5);
    }
  glow(0, EMBLEM_Y, 70, colour, 0.55);
  // Words are set on the dark foot.
  fill(box(-HALF_WIDTH, 128, HALF_WIDTH * 2, 44), linear(0, 128, 0, 168, '#0a091c00', '#0a091c'));
  fill(box(-HALF_WIDTH, 168, HALF_WIDTH * 2, HEIGHT), '#0a091c');
}

/** A lancet of stained glass in a frame of bone. */
function window(colour: string, emblem: () => void): Picture {
  const opening = lancet(0, HEIGHT - 7, HALF_WIDTH - 7, HEIGHT - 19);
  return {
    box: [-HALF_WIDTH, 0, HALF_WIDTH * 2, HEIGHT],
    density: 2.5,
    draw() {
      solid(lancet(0, HEIGHT - 2, HALF_WIDTH - 2, HEIGHT - 7), BONE, 1.5, { rim: 1 });
      inside(opening, () => glaze(colour));
      stroke(opening, INK, 2.2);
      both(() => {
        for (const y of [104, 150, HEIGHT - 6])
          solid(oval(HALF_WIDTH - 5, y, 4, 3.4), BONE, 1, { ink: 2 });
      });
      deathsHead(0, 11, 8.5, colour);
      at(0, EMBLEM_Y + 4, 0, 0.92, emblem);
    },
  };
}

export const PICTURES: Record<string, Picture> = {
  strike: window('#ff3d5e', sword),
  art: window('#a55cff', starburst),
  mend: window('#2fe0a0', mendedHeart),
  talk: window('#3d9bff', talkingSkull),
  spare: window('#ffc23d', dove),
};
