import type { Point } from '../../../../core/maths';
import { around, CENTRE, circle, HALF_WIDTH, UP } from '../../../content/pattern-kit';
import type { Member } from '../../formation';
import type { Stray } from '../../stray';
import { carry, GILT, type Path, rod } from '../waves/figures';
import { potshots } from '../waves/wave-kit';
import { inSteps, inSurges } from './stray-kit';

const TICK_SECONDS = 0.4;
/** In units: a cog's radius for each of its teeth, and a tooth's length. */
const [PITCH, TOOTH] = [0.095, 0.3];
const TEETH = { wheel: 10, pinion: 6 };

function cog(teeth: number): Member[] {
  const rim = (angle: number, more = 0) => around(CENTRE, angle, teeth * PITCH + more);
  const edges = circle(teeth).flatMap((angle) => [
    rod(rim(angle - Math.PI / teeth), rim(angle + Math.PI / teeth), 0.06),
    rod(rim(angle), rim(angle, TOOTH), 0.1),
  ]);
  return [...edges, { ...CENTRE, ...GILT }];
}

/** A wheel and its pinion cross in mesh, a tick at a time. Go round by the side that has no pinion. */
export const clockwork: Stray = {
  id: 'clockwork',
  name: 'Clockwork',
  rumour: 'Something is ticking.',
  volleys: [
    {
      every: [1.75, 1.45],
      fire(wave) {
        const side = wave.flip;
        const stride = wave.by(1.15, 1.35);
        const wheel = { x: side * (HALF_WIDTH + 1.1), y: wave.soul.y };
        const lean = side * wave.random.between(0.3, 0.9);
        const mesh = (TEETH.wheel + TEETH.pinion) * PITCH + TOOTH;
        const pinion = around(wheel, wheel.y > 0 ? lean - UP : UP - lean, mesh);
        const turning = (from: Point, teeth: number, way: number) => {
          const path: Path = (seconds) => {
            const ticks = inSteps(seconds / TICK_SECONDS, 0.65);
            return {
              x: from.x - side * stride * inSurges(seconds / TICK_SECONDS),
              y: from.y,
              turn: (way * ticks * Math.PI) / teeth,
            };
          };
          carry(wave, path, cog(teeth), { warning: 0.4, life: 5 });
        };
        turning(wheel, TEETH.wheel, side);
        turning(pinion, TEETH.pinion, -side);
      },
    },
    potshots([1.2, 1], GILT),
  ],
};
