import { clamp, sin } from '../../../core/maths';
import type { Pattern, Script } from '../../pattern';
import { alternate, fromSide, ORB, toward } from '../pattern-kit';

const burn: Script = (flame, wave) => {
  const { heading } = flame;
  const turn = clamp(sin(toward(flame, wave.soul) - heading) * 4, -1, 1) * 0.02;
  flame.fly(heading + turn, wave.by(2.2, 2.6));
  if (flame.every(0.14))
    wave.fire({
      x: flame.x,
      y: flame.y,
      shape: ORB,
      radius: 0.12,
      warning: 0,
      life: wave.by(1.4, 2),
    });
};

/** A flame hunts the soul, and leaves a burning line behind it. */
export const wick: Pattern = {
  id: 'wick',
  name: 'Wick',
  volleys: [
    {
      every: [4, 3.2],
      fire(wave, count) {
        wave.fire({
          ...fromSide(alternate(wave, count), wave.random.spread(3)),
          shape: ORB,
          radius: 0.3,
          speed: 2.2,
          life: 4.6,
          script: burn,
        });
      },
    },
  ],
};
