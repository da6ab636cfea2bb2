// The light of Moth's lanterns, and the frame that it has round the arena.

import { EYESPOT, MOTH_ATLAS } from '../../../renderer/modes/run/descent/moth/parts';
import { SPOUT_OFFSETS } from '../../../renderer/modes/run/descent/stage/rig';
import { slab, turned, upright } from '../foes/materials';
import { PURE } from '../foes/modelling';
import { AMBER, ruff } from '../foes/natives/moth-fur';
import { pupil } from '../foes/natives/moth-wings';
import { at, both, erased, fill, glow, haze, lit, radial, stroke } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, box, type Curve, oval, polar, poly, random, range, tube } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { FLOSS } from '../rigs/fire';
import { atlas } from '../stage/pictures';
import { arm, IRONWORK } from './moth-arm';

const [EDGE, BODY, CORE] = FLOSS;

/** The light within a lantern, which is added over it. */
function blaze(): void {
  haze(0, 0, 66, BODY, 0.7);
  haze(0, 0, 44, PURE, 0.8);
}

/** It bursts to the left, from the lantern's glass. */
function flare(): void {
  haze(0, 0, 68, BODY, 0.6, 1.7);
  fill(
    'M30 0L-150 -120Q-220 0 -150 120Z',
    radial(20, 0, 205, ...[0.7, 0.3, 0.08, 0].map((each) => alpha(BODY, each))),
  );
  for (const [colour, size] of [
    [alpha(BODY, 0.8), 1],
    [CORE, 0.66],
    [PURE, 0.42],
  ] as const) {
    const roll = random(4);
    const spikes = range(27).map((i) => {
      const reach = i % 2 ? roll(70, 104) + (i % 4 === 1 ? 34 : 0) - Math.abs(i - 13) * 3 : 40;
      return polar(16, 0, reach * size, Math.PI + (i - 13) * 0.085);
    });
    fill(poly([[24, 0], ...spikes]), colour);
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
  const d = 'M0 -66C6 -44 26 -30 25 0C24 20 12 29 0 29C-12 29 -24 20 -25 0C-26 -22 -8 -40 0 -66Z';
  glow(0, -4, 44, BODY, 0.8);
  lit(BODY, 8, () => fill(d, BODY));
  at(0, 6, 0, 0.76, () => fill(d, CORE));
  at(0, 9, 0, 0.54, () => fill(d, PURE));
}

/** The wings of a small moth that flies toward x. Its body is the bullet, which they leave clear. */
function flutter(): void {
  at(0, 0, Math.PI / 2, 0.86, () =>
    both(() => {
      const d = 'M2 -5Q12 -14 23 -12Q22 0 14 3Q19 10 12 17Q4 15 2 4Z';
      fill(d, radial(0, 0, 26, BODY, alpha(BODY, 0.8), alpha(EDGE, 0.7)));
    }),
  );
  erased(() => fill(oval(0, 0, 11), PURE));
}

export const MOTH_WORKS: Picture = {
  ...atlas(MOTH_ATLAS, {
    leftArm: () => arm(0.3, 170),
    rightArm: () => arm(0.5, 180),
    pupil: () => pupil(EYESPOT.r),
    blaze,
    flare,
    ruff,
    lintel,
    post,
    flame,
    flutter,
  }),
  density: 1.5,
  quality: 0.82,
};
