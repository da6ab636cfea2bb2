// The skies of two worlds, pulled apart round a great lamp and held by gold stitches.
import { glow } from '../kit/paint';
import type { Curve } from '../kit/paths';
import type { Scenery } from './chamber';
import { farLamps, lens } from './great-lamp';
import { HEM } from './hem';
import { scrap, starryVoid, stitches, WORLDS } from './void';

const LEFT: Curve = [-380, -640, -600, -440, -440, -260, -560, 170];
const RIGHT: Curve = [340, -640, 500, -460, 380, -330, 560, 170];

export const TORN_SKIES: Scenery = {
  ground: HEM,
  lamp() {
    glow(-560, -360, 130, '#98d0ff', 0.6);
    glow(590, -274, 150, '#ffa040', 0.75);
  },
  backdrop(mood) {
    starryVoid(mood);
    farLamps(mood);
    lens(mood);
    scrap(
      LEFT,
      [
        [-900, 170],
        [-900, -640],
      ],
      [-600, -130],
      WORLDS.swords,
      mood,
    );
    scrap(
      RIGHT,
      [
        [900, 170],
        [900, -640],
      ],
      [590, -250],
      WORLDS.road,
      mood,
    );
    for (const edge of [LEFT, RIGHT]) stitches(edge, 12, 32);
  },
};
