import { type Point, smoothstep } from '../../../../core/maths';
import { around, beam, ORB, spaced, toward, UP } from '../../../content/pattern-kit';
import type { Shot, Wave } from '../../../pattern';
import type { Stray } from '../../stray';
import { along, GILT, type Path } from '../waves/figures';
import { ending } from '../waves/wave-kit';
import { alongside, clearing, KNIFE } from './stray-kit';

/** In units. */
const [HALF_EYE, OPENING] = [1.25, 0.62];
/** In seconds: when it stares, and when it has blinked and is gone. */
const [STARES, SHUT] = [0.3, 1.5];
const GAZE = 6;
const LID = spaced(9, 0.25);

function openness(seconds: number): number {
  return smoothstep(seconds, 0, STARES) - smoothstep(seconds, SHUT - 0.2, SHUT);
}

function stare(wave: Wave, eye: Point): void {
  const facing = toward(eye, wave.soul);
  wave.fire(beam(around(eye, facing, GAZE), facing, { spine: GAZE, radius: 0.2, warning: 0.65 }));
}

/** An eye opens, and stares along a line at the soul. When it blinks, its lashes fly. */
export const peepers: Stray = {
  id: 'peepers',
  name: 'Peepers',
  rumour: 'Something has seen you.',
  volleys: [
    {
      every: [0.9, 0.75],
      fire(wave, count) {
        const eye = clearing(wave, count);
        const speed = wave.by(2.7, 3.3);
        const pupil: Shot = { ...eye, shape: ORB, radius: 0.34, life: SHUT - 0.1 };
        wave.fire(alongside(pupil, (bullet, later) => bullet.turns(STARES) && stare(later, eye)));
        for (const lid of [1, -1])
          for (const [index, across] of LID.entries()) {
            const path: Path = (seconds) => ({
              x: eye.x + across * HALF_EYE,
              y: eye.y + lid * OPENING * (1 - across * across) * openness(seconds),
            });
            const bead = along(path, { ...GILT, life: SHUT });
            const lash = { ...KNIFE, heading: lid * (UP - across * 1.3), speed, warning: 0 };
            const blinking = ending(bead, SHUT, (later, at) => later.fire({ ...at, ...lash }));
            wave.fire(index % 2 === 1 ? blinking : bead);
          }
      },
    },
  ],
};
