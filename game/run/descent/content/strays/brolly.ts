import { clamp, cos, sin } from '../../../../core/maths';
import { BAR, fromEnd, HALF_HEIGHT, spaced, UP } from '../../../content/pattern-kit';
import type { Script } from '../../../pattern';
import type { Stray } from '../../stray';
import { along, carry, GILT, type Path, rod } from '../waves/figures';
import { alongside, GOLDEN_ANGLE } from './stray-kit';

/** In units: half its width, how high its rim is, and how far it is carried each way. */
const [SPAN, RIM, STROLL] = [1.75, 1.5, 2.3];
const DOME = 0.95;
const RAIN = { gap: 0.8, speed: 5.2, everySeconds: 0.22, fromSeconds: 0.4 };
const DROP = { shape: BAR, spine: 0.17, radius: 0.05, warning: 0 } as const;
const SHARED = { warning: 0.6, life: 14 };

const RIBS = spaced(9, Math.PI / 8).map((angle) => ({
  x: SPAN * sin(angle),
  y: DOME * cos(angle),
}));
const CANOPY = [
  ...RIBS.slice(1).map((rib, index) => rod(RIBS[index], rib)),
  ...spaced(5, SPAN / 2).map((x) => ({ x, y: 0, ...GILT })),
  rod({ x: 0, y: DOME }, { x: 0, y: -0.8 }, 0.06),
  rod({ x: 0, y: -0.8 }, { x: -0.15, y: -1 }, 0.06),
  rod({ x: -0.15, y: -1 }, { x: -0.35, y: -0.8 }, 0.06),
];
const FERRULE = rod({ x: 0, y: DOME }, { x: 0, y: DOME + 0.3 }, 0.06);

/** The umbrella lets the rain fall itself, so that the two keep time at any speed. */
function weather(path: Path, leakSeconds: number): Script {
  return (bullet, wave) => {
    const { seconds } = bullet;
    if (seconds < RAIN.fromSeconds) return;
    if (bullet.every(leakSeconds)) {
      const { x } = path(seconds);
      const leak = { x: clamp(wave.soul.x, x - SPAN, x + SPAN), y: RIM };
      wave.fire({ ...leak, ...GILT, heading: -UP, speed: 2.6, warning: 0.3 });
    }
    if (!bullet.every(RAIN.everySeconds)) return;
    const shelter = path(seconds + (HALF_HEIGHT - RIM) / RAIN.speed).x;
    const stagger = (RAIN.gap / 2) * sin((seconds / RAIN.everySeconds) * GOLDEN_ANGLE);
    for (const x of spaced(13, RAIN.gap).map((column) => column + stagger)) {
      const across = (x - shelter) / SPAN;
      const roof = Math.abs(across) < 1 && RIM + DOME * Math.sqrt(1 - across * across);
      const life = roof ? (HALF_HEIGHT - roof) / RAIN.speed : undefined;
      wave.fire({ ...fromEnd(1, x), ...DROP, speed: RAIN.speed, life });
    }
  };
}

/** It pours, except under an umbrella that is out for a stroll. The umbrella leaks. */
export const brolly: Stray = {
  id: 'brolly',
  name: 'Brolly',
  rumour: 'Something is dripping.',
  rule: 'Keep under the umbrella.',
  volleys: [
    {
      fire(wave) {
        const [way, rate] = [wave.flip, wave.by(0.72, 0.95)];
        const path: Path = (seconds) => ({ x: way * STROLL * sin(seconds * rate), y: RIM });
        const ferrule = along(path, { ...FERRULE, ...SHARED });
        const rain = weather(path, wave.by(0.8, 0.6));
        carry(wave, path, CANOPY, SHARED);
        wave.fire(alongside(ferrule, rain));
      },
    },
  ],
};
