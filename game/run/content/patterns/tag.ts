import { clamp, sin } from '../../../core/maths';
import type { Pattern, Script } from '../../pattern';
import { anyGate, toward } from '../pattern-kit';

const CHASE_SECONDS = 1.2;

const chase: Script = (knife, wave) => {
  if (knife.seconds > CHASE_SECONDS) return;
  const { heading } = knife;
  const turn = clamp(sin(toward(knife, wave.soul) - heading) * 5, -1, 1) * wave.by(0.02, 0.027);
  knife.fly(heading + turn, wave.by(3, 3.6));
};

/** Knives curve after the soul for a while. Turn sharply, and they overshoot. */
export const tag: Pattern = {
  id: 'tag',
  name: 'Tag',
  volleys: [
    {
      every: [0.95, 0.51],
      fire(wave) {
        wave.fire({ ...anyGate(wave), speed: 3, script: chase });
      },
    },
  ],
};
