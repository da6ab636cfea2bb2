import type { Stray } from '../../stray';
import { brolly } from './brolly';
import { clockwork } from './clockwork';
import { dandelion } from './dandelion';
import { forkedLightning } from './forked-lightning';
import { hoarFrost } from './hoar-frost';
import { inchworm } from './inchworm';
import { kaleidoscope } from './kaleidoscope';
import { knockOn } from './knock-on';
import { masonry } from './masonry';
import { moonJellies } from './moon-jellies';
import { murmuration } from './murmuration';
import { peepers } from './peepers';
import { perihelion } from './perihelion';
import { springTide } from './spring-tide';
import { vanishingPoint } from './vanishing-point';

/** In the order in which they are met. A seed's code holds a place in this list, so add at its end. */
export const STRAYS: readonly Stray[] = [
  clockwork,
  moonJellies,
  brolly,
  hoarFrost,
  masonry,
  peepers,
  inchworm,
  forkedLightning,
  dandelion,
  vanishingPoint,
  knockOn,
  murmuration,
  springTide,
  perihelion,
  kaleidoscope,
];

export function findStray(id: string | undefined): Stray | undefined {
  return STRAYS.find((stray) => stray.id === id);
}
