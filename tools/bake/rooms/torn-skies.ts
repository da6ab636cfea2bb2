// The skies of four worlds, pulled apart round a blaze of warp threads and held by gold stitches.
import { fill, glow, linear, radial, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { type Curve, oval, range } from '../kit/paths';
import type { Mood } from '../stage/mood';
import type { Scenery } from './chamber';
import { HEM } from './hem';
import { scrap, starryVoid, stitches, WORLDS } from './void';

const HEART_Y = -350;
const LEFT: Curve = [-330, -640, -560, -440, -380, -260, -470, 170];
const RIGHT: Curve = [250, -640, 420, -460, 270, -330, 470, 170];
const UPPER_LEFT: Curve = [-400, -430, -260, -380, -150, -470, -40, -640];
const UPPER_RIGHT: Curve = [30, -640, 110, -480, 200, -410, 340, -420];

function warp({ light, glass }: Mood): void {
  glow(0, HEART_Y, 640, glass, 0.9, 0.8);
  fill(
    oval(0, HEART_Y, 300),
    radial(0, HEART_Y, 300, '#ffffff', '#ffffff', alpha(light, 0.8), alpha(light, 0)),
  );
  for (const i of range(81)) {
    const x = i - 40;
    const thread = linear(
      0,
      -620,
      0,
      -200,
      alpha(light, 0.7),
      alpha(i % 4 ? glass : '#c08820', 0.8),
    );
    stroke(`M${x * 3} -640Q${x * 5} -400 ${x * 13} -200`, thread, i % 4 ? 1.1 : 2);
  }
}

export const TORN_SKIES: Scenery = {
  ground: HEM,
  lamp() {
    glow(-560, -360, 130, '#98d0ff', 0.6);
    glow(590, -274, 150, '#ffa040', 0.75);
  },
  backdrop(mood) {
    starryVoid(mood);
    warp(mood);
    scrap(UPPER_LEFT, [[-500, -640]], [-220, -450], WORLDS.shadows, mood);
    scrap(UPPER_RIGHT, [[440, -640]], [200, -446], WORLDS.bones, mood);
    for (const edge of [UPPER_LEFT, UPPER_RIGHT]) stitches(edge, 6, 22);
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
