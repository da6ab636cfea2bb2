import { cos, TAU } from '../../../../core/maths';
import {
  alternate,
  around,
  BAR,
  falling,
  fromEnd,
  fromSide,
  HALF_HEIGHT,
  HALF_WIDTH,
  ORB,
  toward,
  UP,
} from '../../../content/pattern-kit';
import type { Script } from '../../../pattern';
import type { Hazard } from '../../act';
import type { Member } from '../../formation';
import { carry, GILT, glide, type Path, placed, rod, upTo } from './figures';

const STONE = { warning: 0.7, speed: 1.6, gravity: 2.4 };
/** Its lumps, from the lowest up. */
const BOULDER = [
  { x: 0, y: 0, radius: 0.27 },
  { x: -0.26, y: 0.26, radius: 0.25 },
  { x: 0.24, y: 0.3, radius: 0.28 },
  { x: -0.02, y: 0.52, radius: 0.2 },
];
const RUBBLE_RADIANS = [-0.7, 0.7];

const shatter: Script = (stone, wave) => {
  stone.accelerate(0, -STONE.gravity);
  if (stone.y > 0.3 - HALF_HEIGHT) return;
  const rubble = { x: stone.x, y: stone.y, ...GILT, speed: 2.6, warning: 0, script: falling(4) };
  stone.vanish();
  for (const lean of RUBBLE_RADIANS) wave.fire({ ...rubble, heading: UP + lean });
};

export const CAVE_IN: Hazard = {
  name: 'Cave-In',
  rule: 'Stones fall from the roof.',
  volleys: [
    {
      every: [1.5, 1.3],
      delay: 0.5,
      fire(wave, count) {
        const x = count % 2 === 0 ? wave.random.spread(HALF_WIDTH - 0.5) : wave.soul.x;
        const { warning, speed, gravity } = STONE;
        const drop = { ...fromEnd(1, x), shape: ORB, speed, warning };
        for (const [index, lump] of BOULDER.entries()) {
          const script = index === 0 ? shatter : falling(gravity);
          wave.fire({ ...drop, ...lump, ...placed(drop, lump), script });
        }
      },
    },
  ],
};

/** In units, in radians to each side, and in seconds there and back. */
const SWING = { length: 4.1, reach: 1.15, seconds: 9.5 };
/** It hangs from its middle. There is room for a soul between the links. */
const SEAT_AND_CHAIN: readonly Member[] = [
  rod({ x: -0.65, y: -SWING.length }, { x: 0.65, y: -SWING.length }, 0.15),
  ...[0.04, 0.32, 0.6].map((share) => ({ x: 0, y: -SWING.length * share, ...GILT })),
  ...[-0.55, 0.55].map((x) =>
    rod({ x, y: 0.15 - SWING.length }, { x: 0, y: 0.55 - SWING.length }, 0.04),
  ),
];

export const SWINGS: Hazard = {
  name: 'The Swings',
  rule: 'A swing sweeps the arena.',
  volleys: [
    {
      delay: 0.3,
      fire(wave) {
        const reach = wave.flip * SWING.reach;
        const path: Path = (seconds) => ({
          x: 0,
          y: HALF_HEIGHT,
          turn: reach * cos((TAU * seconds) / SWING.seconds),
        });
        carry(wave, path, SEAT_AND_CHAIN, { warning: 0.9, life: SWING.seconds * 4 });
      },
    },
  ],
};

const NEEDLE: readonly Member[] = [
  rod({ x: -0.6, y: 0 }, { x: 0.7, y: 0 }, 0.07),
  { x: -0.72, y: 0, ...GILT },
];
const STITCH = { gap: 1.7, spine: 0.25, life: 1.1 };
const SEWING = { speed: 4.5, warning: 0.7 };

export const RUNNING_STITCH: Hazard = {
  name: 'Running Stitch',
  rule: 'A needle sews across the arena.',
  volleys: [
    {
      every: [3.8, 3.4],
      delay: 0.6,
      fire(wave, count) {
        const gate = fromSide(alternate(wave, count), wave.random.spread(2.5));
        const heading = toward(gate, { x: -gate.x, y: wave.soul.y });
        const { speed, warning } = SEWING;
        const life = (HALF_WIDTH * 2 + 4) / speed;
        carry(wave, glide(around(gate, heading, -0.7), heading, speed), NEEDLE, { warning, life });
        for (const stitch of upTo(6)) {
          const sewn = (stitch + 0.5) * STITCH.gap;
          wave.fire({
            ...around(gate, heading, sewn),
            shape: BAR,
            facing: heading,
            spine: STITCH.spine,
            radius: 0.07,
            warning: warning + (sewn + 1.4) / speed,
            life: STITCH.life,
          });
        }
      },
    },
  ],
};
