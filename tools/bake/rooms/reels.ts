// A pearl button hangs like a moon over a city of cotton reels, under a sky that is being sewn on.
import { ENGINE } from '../../../renderer/modes/run/descent/stage/rig';
import { at, both, fill, glow, haze, inside, radial, stroke } from '../kit/paint';
import { alpha, fogged, mix, STEEL } from '../kit/palette';
import { type Curve, oval, random } from '../kit/paths';
import { GILT, LINEN, needle, PEACOCK, PLUM, pin, reel, WALNUT } from '../rigs/notions';
import type { Mood } from '../stage/mood';
import type { Scenery } from './chamber';
import { HEM } from './hem';
import { scrap, starryVoid, stitches, WORLDS } from './void';

const MOON = { y: -300, r: 280 };
const HOLE = { x: 150, y: -418, r: 26 };
const TEAR: Curve = [-900, -250, -620, -330, -460, -400, -300, -640];
const OTHER_TEAR: Curve = [280, -640, 380, -420, 600, -380, 900, -300];
/** From far to near: each tower's middle, its top, and the radius of its reels. */
const TOWERS = [
  [400, -330, 30],
  [520, -250, 34],
  [720, -290, 42],
  [462, -190, 44],
  [628, -170, 56],
  [800, -200, 70],
];

function buttonMoon({ light, glass, fog }: Mood): void {
  const disc = oval(0, MOON.y, MOON.r);
  glow(0, MOON.y, 980, glass, 0.9, 0.7);
  fill(disc, radial(0, MOON.y, MOON.r, '#ffffff', '#ffffff', light, mix(light, glass, 0.3)));
  inside(disc, () => {
    for (const [i, sheen] of ['#ffb8e0', '#a8f0ff', '#fff0b0', '#ffb8e0'].entries())
      haze(i * 130 - 200, -470 + (i % 2) * 60, 130, sheen, 0.25);
  });
  stroke(oval(0, MOON.y, MOON.r - 38), alpha(glass, 0.75), 9);
  stroke(oval(0, MOON.y + 6, MOON.r - 38), '#ffffff', 3);
  both(() => {
    stroke(oval(HOLE.x, HOLE.y + 2, HOLE.r), glass, 7);
    fill(oval(HOLE.x, HOLE.y, HOLE.r), fog);
  });
}

function city(mood: Mood, seed: number): void {
  const { glass, fog, deep } = mood;
  const roll = random(seed);
  for (const [i, [x, top, r]] of TOWERS.entries()) {
    const far = 0.84 - i * 0.03;
    const air = mix(mix(fog, glass, 0.3), deep, i * 0.17);
    const wood = fogged(WALNUT, air, far);
    at(x + roll(-8, 8), top - r * 1.7, roll(-0.2, 0.2), 1, () =>
      needle(r * 2.4, r * 0.11, fogged(STEEL, air, far * 0.7)),
    );
    pin(x - r * 0.5, top + 4, -0.4, r * 1.1, fogged(GILT, air, far * 0.6));
    for (let foot = top + r * 2.2; foot < 300; foot += r * 2.2) {
      const thread = [PEACOCK, GILT, PLUM, LINEN][Math.floor(roll(0, 4))];
      at(x + roll(-5, 5), foot, 0, 1, () => reel(r, r * 2.2, fogged(thread, air, far), wood));
    }
    stroke(`M${x} ${top + 20}q${-60} 70 ${-150} ${roll(-20, 30)}`, alpha(GILT.base, 0.6), 1.4);
    haze(x, -60, 220, glass, 0.16);
  }
}

export const REELS: Scenery = {
  ground: HEM,
  // The machine is dark, and needs a light behind it.
  lamp: ({ glass }) => glow(ENGINE.x, ENGINE.y + 30, 230, glass, 0.9),
  backdrop(mood) {
    starryVoid(mood);
    buttonMoon(mood);
    scrap(TEAR, [[-900, -640]], [-590, -380], WORLDS.road, mood);
    scrap(OTHER_TEAR, [[900, -640]], [480, -410], WORLDS.swords, mood);
    for (const edge of [TEAR, OTHER_TEAR]) stitches(edge, 11, 28);
    both((side) => city(mood, 7 + side));
  },
};
