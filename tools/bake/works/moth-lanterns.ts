// The light of Moth's lanterns, and the frame that it has round the arena.

import { FLIGHT_SECONDS, vein, WINGS } from '../../../game/run/descent/content/waves/to-the-flame';
import { EYESPOT, MOTH_ATLAS, WING_ROOT } from '../../../renderer/modes/run/descent/moth/parts';
import { PIXELS_PER_UNIT } from '../../../renderer/modes/run/descent/stage/atlas';
import { SPOUT_OFFSETS } from '../../../renderer/modes/run/descent/stage/rig';
import { slab, turned, upright } from '../foes/materials';
import { PURE } from '../foes/modelling';
import { AMBER, ruff } from '../foes/natives/moth-fur';
import { pupil, shadedForewing } from '../foes/natives/moth-wings';
import { at, both, erased, fill, glow, haze, linear, radial, stroke } from '../kit/paint';
import { alpha, tone, VIOLET } from '../kit/palette';
import {
  along,
  box,
  type Curve,
  cubic,
  line,
  oval,
  polar,
  poly,
  range,
  star,
  tube,
} from '../kit/paths';
import type { Picture } from '../kit/picture';
import { FLOSS, flameOf } from '../rigs/fire';
import { atlas } from '../stage/pictures';
import { femur, fist, tibia } from './moth-arm';
import { hungLantern, lens, tongue } from './moth-lamp';

const [, BODY] = FLOSS;
const IRONWORK = tone('#3c2c78', '#0e0828', '#b8b0f0', '#e04898');

/** The light within a lantern, which is added over it. */
function blaze(): void {
  haze(0, 0, 66, BODY, 0.8);
  haze(0, 6, 44, BODY, 0.5);
}

/** Shafts of light, which fan to the left from a lens. */
function beam(): void {
  const shafts = (strength: number) =>
    radial(10, 0, 176, ...[1, 0.5, 0.16, 0].map((each) => alpha(BODY, each * strength)));
  fill('M30 0L-130 -104Q-200 0 -130 104Z', shafts(0.4));
  for (const i of range(7)) {
    const edges = [-0.04, 0.04].map((by) => polar(30, 0, 200, Math.PI + (i - 3) * 0.18 + by));
    fill(poly([[30, 0], ...edges]), shafts(0.6));
  }
}

/** A speck of the dust from its wings. */
function scale(): void {
  haze(0, 0, 14, AMBER.base, 0.6);
  fill(star(0, 0, 9, 12), AMBER.rim);
}

/** The ways that the moths fly, as the veins of a pair of wings, and a feeler for the flame. */
function veins(): void {
  const STEPS = 30;
  const light = (strength: number) =>
    linear(
      20,
      0,
      300,
      0,
      alpha(BODY, strength),
      alpha(VIOLET, strength * 0.7),
      alpha(BODY, strength),
    );
  for (const wing of WINGS) {
    const ways = wing.map((place) =>
      range(STEPS + 1).map((i) => {
        const { x, y } = vein(1, place)((FLIGHT_SECONDS * i) / STEPS);
        return [x * PIXELS_PER_UNIT, -y * PIXELS_PER_UNIT];
      }),
    );
    for (const way of ways) stroke(line(way), light(0.42), 1.1);
    for (const [i, way] of ways.slice(1).entries())
      fill(poly([...ways[i], ...[...way].reverse()]), light(i % 2 ? 0.08 : 0.2));
  }
  const feeler: Curve = [3, -40, 8, -84, 26, -116, 58, -128];
  stroke(cubic(feeler), alpha(BODY, 0.5), 1.4);
  for (const i of range(14)) {
    const reach = 2 + Math.sin(((i + 0.5) / 14) * Math.PI) * 9;
    at(...along(feeler, 0.3 + i * 0.05), 1, () =>
      stroke(`M6 ${-reach}L0 0L6 ${reach}`, alpha(BODY, 0.42), 1.1),
    );
  }
}

function lintel(): void {
  const scroll: Curve = [300, -10, 350, -2, 346, -40, 320, -26];
  for (const x of SPOUT_OFFSETS) at(x, 0, 0, 1, () => upright('M-8 -6H8L3 5H-3Z', IRONWORK, 8));
  turned(slab(-6, -19, 318, -1), IRONWORK, -19, -1, () =>
    stroke('M0 -10H310', AMBER.base, 3, [0.1, 10]),
  );
  const curl = tube(scroll, (t) => 8 * (1 - t * 0.7));
  turned(curl, IRONWORK, -34, 0);
  turned(oval(along(scroll, 1)[0], along(scroll, 1)[1], 5), AMBER, -32, -20);
}

function post(): void {
  at(8, 0, 0, 1, () => upright(box(-6, -212, 12, 430), IRONWORK, 6));
}

/** What burns round the bullet in the middle of the arena. */
function flame(): void {
  glow(0, -4, 44, BODY, 0.8);
  at(0, 4, 0, 0.56, () => flameOf(FLOSS));
  haze(0, 6, 22, PURE, 0.9);
}

/** The wings of a small moth that flies toward x. Its body is the bullet, which they leave clear. */
function flutter(): void {
  at(0, 0, Math.PI / 2, 0.9, () =>
    both(() => {
      const d = 'M2 -4Q14 -16 29 -15Q28 -2 18 3L4 3Q17 4 16 12Q12 20 3 10Z';
      fill(d, radial(0, 0, 32, AMBER.shade, alpha(AMBER.base, 0.85), AMBER.rim));
      stroke('M2 -9Q3 -16 8 -19', AMBER.rim, 1.2);
      erased(() => fill(oval(20, -7, 3), PURE));
    }),
  );
  erased(() => fill(oval(0, 0, 9.5), PURE));
}

export const MOTH_WORKS: Picture = {
  ...atlas(MOTH_ATLAS, {
    forewing: () => at(-WING_ROOT.x, -WING_ROOT.y, 0, 1, shadedForewing),
    femur,
    tibia,
    fist,
    lantern: hungLantern,
    lens,
    tongue,
    scale,
    pupil: () => pupil(EYESPOT.r),
    blaze,
    beam,
    veins,
    ruff,
    lintel,
    post,
    flame,
    flutter,
  }),
  density: 1.5,
  quality: 0.78,
};
