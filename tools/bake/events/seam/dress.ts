// The Seam's events are worked on a sampler, which hangs from a needle.
import { at, both, erased, linear, solid, stroke, wash } from '../../kit/paint';
import { alpha, fogged, INK, type Tone } from '../../kit/palette';
import { box, range } from '../../kit/paths';
import type { Picture } from '../../kit/picture';
import { BANNER, BANNER_CHAIN } from '../banner';
import { repeat } from '../modelling';
import { emblemPictures } from '../scene-pictures';
import { TABLETS } from '../tablet';
import {
  button,
  GILT,
  HAZE,
  LILAC,
  LINEN,
  needle,
  ROSE,
  spool,
  stitch,
  thread,
  weave,
  woven,
} from './notions';

const NIGHT_CLOTH = woven('#171040');

/** A rectangle about x = 0, whose lower edge has been cut with pinking shears. */
function pinked(half: number, top: number, foot: number, teeth: number): string {
  const step = half / teeth;
  return `M${-half} ${top}H${half}V${foot}${`l${-step} ${step}l${-step} ${-step}`.repeat(teeth)}Z`;
}

function sampler(): void {
  const crosses = () =>
    both(() =>
      repeat(34, (i) => stroke(`M209 ${58 + i * 16}l7 7m0 -7l-7 7`, i % 2 ? ROSE.base : HAZE, 1.8)),
    );
  solid(pinked(222, 40, 598, 22), fogged(LINEN, HAZE, 0.25), 3, { detail: crosses });
  const detail = () => weave([-204, 50, 204, 590], alpha(LILAC, 0.04), 5);
  solid(box(-203, 52, 406, 534), { ...NIGHT_CLOTH, rim: INK }, 2, { detail });
  stroke(box(-196, 59, 392, 520), alpha(GILT.base, 0.8), 1.6, [7, 7]);
  at(0, 22, 0, 1, () => needle(484, 9));
  for (const i of range(9)) thread(`M${i * 44 - 180} 50q-8 -24 4 -39q8 10 6 20`, 4);
  thread('M-216 22C-246 40 -226 70 -236 96', 3.4);
}

function hanger(): void {
  thread('M0 0V240', 3.4);
  erased(() => wash(linear(0, 110, 0, 230, INK, alpha(INK, 0))));
}

/** A name tape, sewn on at each end. */
function nameTape(cloth: Tone, silk: Tone): Picture {
  const detail = () => {
    weave([-200, -50, 200, 50], alpha(cloth.shade, 0.1), 4);
    stroke('M-190 -41H190M-190 41H190', silk.base, 1.1, [7, 6]);
  };
  const draw = () => {
    solid(box(-191, -44, 382, 88), cloth, 2, { ink: 3, rim: 0.8, detail });
    both(() => repeat(5, (i) => stitch(190, i * 17 - 34, Math.PI / 2, 7, silk)));
  };
  return { box: TABLETS.tablet.box, draw };
}

export const DRESS: Record<string, Picture> = {
  'seam-banner': { box: BANNER.box, quality: 0.6, draw: sampler },
  'seam-chain': { box: BANNER_CHAIN.box, draw: hanger },
  'seam-tablet': nameTape(woven('#2e2270'), fogged(GILT, HAZE, 0.35)),
  'seam-tablet-lit': nameTape(woven('#f6f0ff'), GILT),
  ...emblemPictures('seam-', {
    omen: () => spool(0, 44, 86, ROSE),
    onward() {
      button(0, 0, 42, GILT);
      thread('M-10 -10L10 10M10 -10L-10 10', 5, ROSE);
    },
  }),
};
