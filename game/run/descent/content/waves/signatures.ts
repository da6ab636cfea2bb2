// What fiercer forms lay over their open waves. Each is sparse, since it must suit any of them.

import { around, fromEnd, fromSide, type Gate, HALF_WIDTH } from '../../../content/pattern-kit';
import type { Volley, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { carry, glide, type Path } from './figures';
import { farSide } from './wave-kit';

const LEAD_SECONDS = 1;

/** `seconds` apart at the easiest, and a little closer as the difficulty climbs. */
export function signature(seconds: number, fire: Volley['fire']): Volley[] {
  return [{ every: [seconds, seconds * 0.85], delay: LEAD_SECONDS, fire }];
}

/** From the further side wall, level with the soul. */
export function opposite(wave: Wave): Gate {
  return fromSide(farSide(wave), wave.soul.y);
}

/** From the further of floor and ceiling, in line with the soul. */
export function overhead({ soul }: Wave): Gate {
  return fromEnd(soul.y > 0 ? -1 : 1, soul.x);
}

/** A figure that flies straight in from a gate, and may spin as it goes. */
export function hurl(wave: Wave, gate: Gate, members: readonly Member[], speed: number, spin = 0) {
  const course = glide(around(gate, gate.heading, -0.7), gate.heading, speed);
  const path: Path = (seconds) => ({ ...course(seconds), turn: gate.heading + spin * seconds });
  carry(wave, path, members, { life: (HALF_WIDTH * 2 + 3) / speed });
}
