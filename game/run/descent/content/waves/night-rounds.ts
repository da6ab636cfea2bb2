import { cos } from '../../../../core/maths';
import { BULLET_SHAPE } from '../../../bullet-shapes';
import { alternate, around, CENTRE, fromSide, ORB } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { carry, type Path, rod } from './figures';
import { potshots } from './wave-kit';

const LAMP = { ...CENTRE, shape: ORB, radius: 0.3 };
const SHAFT: Member = {
  ...rod({ x: 0.45, y: 0 }, { x: 1.9, y: 0 }, 0.13),
  shape: BULLET_SHAPE.beam,
};
/** In radians: how far to each side a lamp looks, and how far its glance moves on in a second. */
const GLANCE = { reach: 1.2, rate: 1.7 };
const BEAT_LENGTH = 13;

/** A lamp walks across, level with the soul, and looks from side to side. Gives its path. */
export function patrol(wave: Wave, side: number): Path {
  const gate = fromSide(side, wave.soul.y);
  const speed = wave.by(2.4, 3);
  const start = around(gate, gate.heading, -0.4);
  const path: Path = (seconds) => ({
    ...around(start, gate.heading, speed * seconds),
    turn: gate.heading + side * GLANCE.reach * cos(seconds * GLANCE.rate),
  });
  carry(wave, path, [SHAFT, LAMP], { life: BEAT_LENGTH / speed });
  return path;
}

/** Lamps walk their beats, each sweeping a short beam before it. Slip by as it looks away. */
export const nightRounds: Pattern = {
  id: 'night-rounds',
  name: 'Night Rounds',
  volleys: [
    { every: [1.4, 1.1], fire: (wave, count) => patrol(wave, alternate(wave, count)) },
    potshots([1.1, 0.8]),
  ],
};
