import type { Pattern, Script } from '../../pattern';
import { anyGate, HALF_HEIGHT, HALF_WIDTH, ORB, toward } from '../pattern-kit';

const ricochet: Script = (ball) => {
  const hitsSide = Math.abs(ball.x) > HALF_WIDTH - 0.26 && ball.x * ball.vx > 0;
  const hitsEnd = Math.abs(ball.y) > HALF_HEIGHT - 0.26 && ball.y * ball.vy > 0;
  ball.setVelocity(hitsSide ? -ball.vx : ball.vx, hitsEnd ? -ball.vy : ball.vy);
};

/** Balls ricochet off the walls, and there are always more. */
export const bouncyBalls: Pattern = {
  id: 'bouncy-balls',
  name: 'Bouncy Balls',
  volleys: [
    {
      every: [0.6, 0.25],
      fire(wave) {
        const gate = anyGate(wave);
        wave.fire({
          ...gate,
          shape: ORB,
          radius: 0.26,
          heading: toward(gate, wave.soul),
          speed: wave.by(3, 3.9),
          life: 9,
          script: ricochet,
        });
      },
    },
  ],
};
